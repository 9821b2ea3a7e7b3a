#include "core/project/ProjectState.h"

#include "core/text/Text.h"

#include <QFileInfo>

namespace refrain {
namespace {

template <class Item>
const Item* withId(const std::vector<Item>& items, Id id)
{
    const auto found = std::find_if(items.begin(), items.end(), [id](const Item& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

QString Recording::name() const
{
    return QFileInfo(path).fileName();
}

const Recording* ProjectState::recording(Id id) const
{
    return withId(recordings, id);
}

const LabelSet* ProjectState::labelSet(Id id) const
{
    return withId(labelSets, id);
}

const Recording& ProjectState::recordingNamed(const QString& name) const
{
    const QFileInfo wanted(name);
    std::vector<const Recording*> matches;
    for (const Recording& candidate : recordings) {
        if (candidate.path == wanted.absoluteFilePath())
            return candidate;
        const QFileInfo file(candidate.path);
        if (QStringList{file.fileName(), file.completeBaseName()}.contains(wanted.fileName(), Qt::CaseInsensitive))
            matches.push_back(&candidate);
    }
    if (matches.empty())
        fail(Tr::tr("The project has no recording named “%1”.").arg(name));
    if (matches.size() > 1)
        fail(Tr::tr("Several recordings are named “%1”. Give its whole path, such as %2").arg(name, matches[0]->path));
    return *matches.front();
}

std::shared_ptr<const Labels> ProjectState::labels(Id set, Id recording) const
{
    static const auto none = std::make_shared<const Labels>();
    const auto found = labelLists.find({set, recording});
    return found == labelLists.end() ? none : found->second;
}

Parameters ProjectState::parameters() const
{
    return Parameters::fromJson(settings["parameters"].toObject());
}

} // namespace refrain
