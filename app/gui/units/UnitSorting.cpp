#include "app/gui/units/UnitSorting.h"

#include "app/gui/shell/EditMany.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/style/Colours.h"
#include "widgets/units/Gallery.h"
#include "widgets/units/MapView.h"
#include "widgets/units/TypeList.h"
#include "widgets/units/UnitsPanel.h"

#include <QtWidgets>

namespace refrain {
namespace {

/// Returns the names of these units, the commonest first.
QStringList namesAmong(const UnitCollection& collection, std::span<const Index> indices)
{
    QMap<QString, Index> counts;
    for (const Index index : indices)
        ++counts[collection.units[index].label->name];
    QStringList names = counts.keys();
    std::stable_sort(names.begin(), names.end(),
                     [&](const QString& a, const QString& b) { return counts[a] > counts[b]; });
    return names;
}

} // namespace

UnitSorting::UnitSorting(Workspace& workspace, MainWindow& window, UnitsController& units)
    : Controller(workspace, window), units_(units), completer_(new QCompleter(QStringList(), this))
{
    const UnitsPanel& panel = units.panel();
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    panel.name->setCompleter(completer_);
    // Queued, because the list of completions puts its choice in the field after Return has been seen.
    connect(panel.name, &QLineEdit::returnPressed, this, &UnitSorting::nameTarget, Qt::QueuedConnection);
    connect(panel.types, &TypeList::groupDoubleClicked, panel.name, qOverload<>(&QWidget::setFocus));
    connect(panel.types, &TypeList::tilesDropped, this,
            [this](int group) { moveTo(units_.collection()->groups[group].name); });
    connect(&units, &UnitsController::viewChanged, this, &UnitSorting::showTarget);
    addCommands();
    for (QWidget* part : std::initializer_list<QWidget*>{panel.types, panel.gallery, panel.map}) {
        part->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(part, &QWidget::customContextMenuRequested, this,
                [&panel, part](QPoint place) { panel.more->popup(part->mapToGlobal(place)); });
    }
}

void UnitSorting::addCommands()
{
    UnitsPanel& panel = units_.panel();
    const auto add = [&](const char* objectName, const QString& text, const QKeySequence& key, auto triggered) {
        QAction* action = panel.more->addAction(text, this, triggered);
        action->setObjectName(objectName);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        panel.types->addAction(action);
        panel.gallery->addAction(action);
        return action;
    };
    needTarget_ << add("nameUnits", Tr::tr("&Name…"), Qt::Key_F2, [&panel] { panel.name->setFocus(); });
    moveMenu_ = panel.more->addMenu(Tr::tr("M&ove to"));
    moveMenu_->setObjectName("moveUnits");
    needTarget_ << moveMenu_->menuAction();
    connect(moveMenu_, &QMenu::aboutToShow, this, [this] {
        moveMenu_->clear();
        for (const QString& type : namesAmong(*units_.collection(), units_.collection()->all())) {
            moveMenu_->addAction(swatchIcon(workspace_.swatches().ofName(type)),
                                 UnitGroup{type}.title().replace('&', "&&"), this, [this, type] { moveTo(type); });
        }
    });
    merge_ = add("mergeTypes", Tr::tr("&Merge into one type"), {}, [this] { merge(); });
    split_ = add("splitType", Tr::tr("&Split in two by similarity"), {}, [this] { split(); });
    needTarget_ << add("removeUnits", Tr::tr("&Remove: not song"), QKeySequence::Delete, [this] { remove(); });
    panel.more->addSeparator();
    for (QAction* action : needTarget_ + QList{merge_, split_}) // Until there are units.
        action->setEnabled(false);
}

std::vector<Index> UnitSorting::target() const
{
    const std::vector<Index> selected = units_.selected();
    return selected.empty() && !units_.panel().types->chosenGroups().empty() ? units_.shown() : selected;
}

void UnitSorting::showTarget()
{
    const UnitsPanel& panel = units_.panel();
    const UnitCollection& collection = *units_.collection();
    const std::vector<Index> indices = target();
    const std::vector<int> groups = panel.types->chosenGroups();
    const QString count = QLocale().toString(qulonglong(indices.size()));
    if (indices.empty())
        panel.name->setPlaceholderText(Tr::tr("Choose a type or some units to name"));
    else if (!units_.selected().empty())
        panel.name->setPlaceholderText(indices.size() == 1 ? Tr::tr("Name the selected unit")
                                                           : Tr::tr("Name the %1 selected units").arg(count));
    else if (groups.size() == 1)
        panel.name->setPlaceholderText(Tr::tr("Name all %1 of %2").arg(count, collection.groups[groups[0]].title()));
    else
        panel.name->setPlaceholderText(Tr::tr("Give all %1 units one name").arg(count));
    panel.name->setEnabled(!indices.empty());
    for (QAction* action : std::as_const(needTarget_))
        action->setEnabled(!indices.empty());
    merge_->setEnabled(namesAmong(collection, indices).size() > 1);
    split_->setEnabled(indices.size() > 1 && units_.map());

    QStringList known;
    for (const UnitGroup& group : collection.groups)
        if (collection.grouping == UnitCollection::ByName &&
            (group.corrections > 0 || !collection.project.labelSet(collection.set)->holdsProposals()))
            known << group.name;
    if (auto* names = static_cast<QStringListModel*>(completer_->model()); names->stringList() != known)
        names->setStringList(known);
}

void UnitSorting::name(std::span<const Index> indices, const QString& name, const QString& undoText,
                       const std::function<void()>& then)
{
    editMany(
        workspace_, std::ssize(indices), undoText,
        [refs = units_.collection()->refsOf(indices), name](Project& project) { nameLabels(project, refs, name); },
        [this, name, then, wholeGroups = indices.size() == units_.shown().size()] {
            workspace_.selectLabels({});
            // The gallery follows units that have all left it.
            if (wholeGroups && units_.collection()->grouping == UnitCollection::ByName)
                units_.showGroups({name.trimmed()});
            if (then)
                then();
        });
}

void UnitSorting::nameTarget()
{
    const UnitsPanel& panel = units_.panel();
    const QString typed = panel.name->text().trimmed();
    if (typed.isEmpty())
        return;
    name(target(), typed, Tr::tr("naming units “%1”").arg(typed), [&panel] {
        panel.name->clear();
        panel.types->setFocus();
    });
}

void UnitSorting::moveTo(const QString& type)
{
    name(target(), QString(type), Tr::tr("moving units to “%1”").arg(type));
}

void UnitSorting::merge()
{
    const std::vector<Index> indices = target();
    if (indices.empty())
        return;
    // A name that a person gave outranks the model's letters. Those are joined, since a single letter would mean
    // another type after the next analysis.
    constexpr qsizetype mostLetters = 4;
    std::vector<Index> corrected = indices;
    std::erase_if(corrected, [this](Index index) { return !units_.collection()->units[index].label->isCorrection; });
    const UnitCollection& collection = *units_.collection();
    const QStringList names = namesAmong(collection, corrected.empty() ? indices : corrected);
    const bool areLetters = corrected.empty() && collection.project.labelSet(collection.set)->holdsProposals() &&
                            workspace_.analysis() && workspace_.analysis()->units &&
                            workspace_.analysis()->units->names.isEmpty();
    name(indices,
         areLetters ? names.mid(0, mostLetters).join('+') + (names.size() > mostLetters ? "+…" : "") : names.first(),
         Tr::tr("merging types"));
}

void UnitSorting::split()
{
    const std::shared_ptr<const UnitCollection> collection = units_.collection();
    const std::vector<Index> indices = target();
    if (indices.empty() || !units_.map())
        return;
    workspace_.jobs().run(
        {"split type", Tr::tr("Splitting")},
        [map = units_.map(), indices](const Job& job) { return map->split(indices, job.context.task); },
        [this, collection, indices](const std::array<std::vector<Index>, 2>& halves) {
            if (halves[1].empty())
                fail(Tr::tr("These units are too alike to split."));
            const QString stem = namesAmong(*collection, indices).constFirst();
            const QStringList taken = namesAmong(*collection, collection->all());
            QStringList names;
            for (int n = 1; names.size() < 2; ++n)
                if (const QString next = (stem + ' ' + QString::number(n)).trimmed(); !taken.contains(next))
                    names << next;
            const auto nameHalves = [collection, halves, names](Project& project) {
                for (const int half : {0, 1})
                    nameLabels(project, collection->refsOf(halves[half]), names[half]);
            };
            editMany(workspace_, std::ssize(indices), Tr::tr("splitting a type"), nameHalves,
                     [this, collection, names] {
                         workspace_.selectLabels({});
                         if (collection->grouping == UnitCollection::ByName)
                             units_.showGroups(names);
                     });
        });
}

void UnitSorting::remove()
{
    const std::vector<LabelRef> refs = units_.collection()->refsOf(target());
    editMany(workspace_, std::ssize(refs), Tr::tr("removing units"),
             [refs](Project& project) { deleteLabels(project, refs); });
}

} // namespace refrain
