#include "app/gui/labels/ConsensusController.h"

#include "app/gui/shell/EditMany.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/common/GuideBar.h"
#include "widgets/labels/LabelSetsPanel.h"

namespace refrain {
namespace {

QString describeSide(const LabelSet& set, const Labels& labels)
{
    QStringList names;
    for (const Label& label : labels)
        names << (label.name.isEmpty() ? Tr::tr("(unnamed)") : label.name.simplified());
    return set.name + ": " + (names.isEmpty() ? Tr::tr("nothing") : names.join(" + "));
}

} // namespace

ConsensusController::ConsensusController(Workspace& workspace, MainWindow& window, LabelController& labels)
    : Controller(workspace, window), labels_(labels), bar_(labels.addBar("settleBar"))
{
    QMenu* menu = labels.menu().addMenu(Tr::tr("Settle two sets"));
    QAction* begin = menu->addAction(Tr::tr("Start a consensus…"), this, &ConsensusController::start);
    begin->setObjectName("settle");
    QAction* goOn = menu->addAction(Tr::tr("Go on with the last consensus"), this, &ConsensusController::resume);
    goOn->setObjectName("resumeSettling");
    menu->addSeparator();
    for (const auto& [name, text, button, key, verdict] :
         {std::tuple("takeFirst", Tr::tr("Take the first set's labels"), Tr::tr("First"), Qt::Key_Q, Verdict::First),
          {"takeSecond", Tr::tr("Take the second set's labels"), Tr::tr("Second"), Qt::Key_W, Verdict::Second},
          {"takeNeither", Tr::tr("Take neither set's labels"), Tr::tr("Neither"), Qt::Key_E, Verdict::Neither}}) {
        verdicts_ << labels.addKeyCommand(*menu, name, text, {key}, [this, given = verdict] {
            workspace_.edit(Tr::tr("settling a disagreement"),
                            [&](Project& project) { settle(project, *open_[position_], given); });
        });
        bar_->addButton(verdicts_.last(), button);
    }
    auto* done = new QAction(Tr::tr("Stop for now"), this);
    connect(done, &QAction::triggered, this, [this] { labels_.setGuide(nullptr); });
    bar_->addButton(labels.menu().findChild<QAction*>("nextLabel"), Tr::tr("Skip"));
    bar_->addButton(done, Tr::tr("Done"));

    connect(&labels, &LabelController::guideChanged, this, &ConsensusController::followProject);
    connect(&labels, &LabelController::guideStepRequested, this, [this](int step) {
        if (isOn() && !open_.empty()) {
            position_ = (position_ + open_.size() + step) % open_.size();
            show();
        }
    });
    follow(
        [this, begin, goOn] {
            const ProjectState& state = workspace_.state();
            begin->setEnabled(shownSets(state).size() >= 2);
            goOn->setEnabled(settling(state) && !isBlind(state));
            if (isOn() && !goOn->isEnabled())
                labels_.setGuide(nullptr);
            followProject();
        },
        &Workspace::changed);
}

void ConsensusController::start()
{
    const auto sets = askForTwoSets(&window_, workspace_.state());
    if (!sets)
        return;
    editMany(
        workspace_, labelCount(workspace_.state()), Tr::tr("starting a consensus"),
        [sets](Project& project) { startSettling(project, sets->first, sets->second); }, [this] { resume(); });
}

void ConsensusController::resume()
{
    workspace_.finishSaving();
    if (!settling(workspace_.state())) // Its start has been undone since.
        return;
    labels_.setGuide(nullptr);
    workspace_.edit({}, [](Project& project) { setActiveSet(project, settling(project.state())->consensus); });
    labels_.setGuide(bar_);
    show();
}

void ConsensusController::followProject()
{
    open_ = isOn() ? disagreements_.openIn(workspace_.state()) : std::vector<const Disagreement*>();
    const std::vector<Id> before = std::exchange(openIds_, std::vector<Id>(open_.size()));
    std::ranges::transform(open_, openIds_.begin(), &Disagreement::id);
    for (QAction* verdict : verdicts_)
        verdict->setEnabled(!open_.empty());
    if (before == openIds_)
        return;
    // The first that differs is the one after a verdict, or the one whose verdict was undone.
    position_ = std::ranges::mismatch(before, openIds_).in2 - openIds_.begin();
    if (position_ >= open_.size())
        position_ = 0;
    if (isOn())
        show();
}

void ConsensusController::show()
{
    const ProjectState& state = workspace_.state();
    const ConsensusSets sets = *settling(state);
    if (open_.empty())
        return bar_->setText(Tr::tr("Everything is settled, in “%1”.").arg(state.labelSet(sets.consensus)->name));
    const Disagreement here = *open_[position_];
    bar_->setText(describeSide(*state.labelSet(sets.first), here.first) + "   |   " +
                  describeSide(*state.labelSet(sets.second), here.second) + '\n' +
                  Tr::tr("Left to settle: %1").arg(QLocale().toString(std::ssize(open_))));
    workspace_.selectLabels({});
    workspace_.reveal(here.recording, {here.onsetS, here.offsetS});
}

} // namespace refrain
