#include "core/project/ProjectState.h"

#include "core/text/Text.h"

#include <QFileInfo>

namespace refrain {
namespace {

template <class Item>
const Item* withId(const std::vector<Item>& items, Id id)
{
    const auto found = std::ranges::lower_bound(items, id, {}, &Item::id);
    return found == items.end() || found->id != id ? nullptr : &*found;
}

} // namespace

QString Recording::name() const
{
    return QFileInfo(path).fileName();
}

bool startsEarlier(const ProjectLabel& a, const ProjectLabel& b)
{
    return std::tie(a.onsetS, a.offsetS, a.id) < std::tie(b.onsetS, b.offsetS, b.id);
}

const ProjectLabel* sameSoundIn(const Labels& labels, const Box& box)
{
    const ProjectLabel* best = nullptr;
    for (auto other = std::ranges::lower_bound(labels, box.offsetS - box.lengthS() / sameSoundOverlap, {},
                                               &ProjectLabel::onsetS);
         other != labels.end() && other->onsetS <= box.offsetS; ++other)
        if (isSameSound(box, *other) && (!best || overlap(box, *other) > overlap(box, *best)))
            best = &*other;
    return best;
}

const Recording* ProjectState::recording(Id id) const
{
    return withId(recordings, id);
}

const LabelSet* ProjectState::labelSet(Id id) const
{
    return withId(labelSets, id);
}

const LabelSet* ProjectState::labelSet(SetKind kind) const
{
    const auto found = std::ranges::find(labelSets, kind, &LabelSet::kind);
    return found == labelSets.end() ? nullptr : &*found;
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

std::shared_ptr<const Labels> ProjectState::labels(SetKind kind, Id recording) const
{
    const LabelSet* set = labelSet(kind);
    return labels(set ? set->id : 0, recording);
}

QString ProjectState::unusedSetName(const QString& wanted) const
{
    QString name = wanted;
    for (int n = 2; std::ranges::count(labelSets, name, &LabelSet::name) > 0; ++n)
        name = wanted + ' ' + QString::number(n);
    return name;
}

Parameters ProjectState::parameters() const
{
    return Parameters::fromJson(settings["parameters"].toObject());
}

} // namespace refrain
