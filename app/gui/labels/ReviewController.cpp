#include "app/gui/labels/ReviewController.h"

#include "app/gui/shell/StoreRun.h"
#include "app/gui/shell/Thumbnails.h"
#include "core/pipeline/labels/Review.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/common/GuideBar.h"
#include "widgets/units/ReviewPanel.h"

#include <QTimer>

namespace refrain {

ReviewController::ReviewController(Workspace& workspace, MainWindow& window, LabelController& labels)
    : Controller(workspace, window), labels_(labels), bar_(labels.addBar("reviewBar"))
{
    QAction* review = labels.menu().addAction(Tr::tr("&Review the found units"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this,
                                              [this] { isOn() ? labels_.setGuide(nullptr) : startOnUnits(); });
    review->setObjectName("review");
    review->setCheckable(true);
    addPage(review);
    playEach_ = labels.menu().addAction(Tr::tr("Play each unit under review"));
    playEach_->setObjectName("playEach");
    playEach_->setCheckable(true);
    playEach_->setChecked(true);
    QAction* learn = labels.addKeyCommand(labels.menu(), "retrain", Tr::tr("Re&train from the corrections"),
                                          {Qt::Key_R}, [this] { retrain(); });
    learn->setToolTip(Tr::tr("Find and name the units again, learning from your labels and rejections"));
    auto* done = new QAction(Tr::tr("Stop reviewing"), this);
    connect(done, &QAction::triggered, this, [this] { labels_.setGuide(nullptr); });

    bar_->addButton(labels.commands().accept, Tr::tr("Accept"));
    bar_->addButton(labels.commands().reject, Tr::tr("Reject"));
    bar_->addButton(labels.commands().name, Tr::tr("Name"));
    bar_->addButton(labels.commands().next, Tr::tr("Skip"));
    bar_->addButton(learn, Tr::tr("Retrain"));
    bar_->addButton(done, Tr::tr("Done"));

    connect(&labels, &LabelController::guideChanged, this, [this, review] {
        review->setChecked(isOn());
        if (!isOn())
            panel_->setTiles({}, {});
    });
    connect(&labels, &LabelController::guideStepRequested, this, &ReviewController::step);
    connect(&labels, &LabelController::decided, this, [this] {
        if (isOn() && !queue_.empty() && !awaitsReview(workspace_.state(), queue_[position_])) {
            answered_.push_back(position_);
            step(1);
        }
    });
    connect(&workspace, &Workspace::labelsChanged, this, &ReviewController::followEdit);
    connect(&workspace, &Workspace::analysisChanged, this, [this] {
        workspace_.jobs().cancel("retrain"); // It began from another model.
        QTimer::singleShot(1, this, [this] { // In a turn of its own, since every panel has work to do in this one.
            if (isOn())
                restart();
        });
    });
    follow(
        [this, review, learn] {
            const bool possible = foundUnitsSet(workspace_.state()) && !isBlind(workspace_.state());
            review->setEnabled(possible);
            learn->setEnabled(possible && workspace_.analysis() && activeSet(workspace_.state()));
            if (isOn() && (!workspace_.state().labelSet(set_) || isBlind(workspace_.state())))
                labels_.setGuide(nullptr);
        },
        &Workspace::changed);
}

void ReviewController::addPage(QAction* start)
{
    auto* thumbnails = new Thumbnails(workspace_, this);
    panel_ = new ReviewPanel([thumbnails](const Tile& tile) { return thumbnails->picture(tile); }, start);
    window_.addPanel(MainWindow::FindPage, Tr::tr("Review"), panel_, Glyph::Review);
    connect(thumbnails, &Thumbnails::ready, panel_, &ReviewPanel::redraw);
    connect(panel_, &ReviewPanel::tileClicked, this,
            [this](const Tile& tile) { Q_EMIT workspace_.playRequested(tile.recording, tile.stretch); });
}

void ReviewController::startOnUnits()
{
    const LabelSet* found = foundUnitsSet(workspace_.state());
    start(found ? found->id : 0);
}

void ReviewController::start(Id set)
{
    set_ = set;
    window_.showPanel(panel_);
    restart();
}

void ReviewController::restart()
{
    queue_ = reviewQueue(workspace_.state(), set_);
    answered_.clear();
    labels_.setGuide(bar_);
    show(0);
}

void ReviewController::step(int direction)
{
    if (!isOn())
        return;
    std::vector<LabelRef> waiting = queue_.empty() ? queue_ : awaitingReview(workspace_.state(), queue_.front().set);
    std::ranges::sort(waiting);
    for (std::size_t steps = 1; steps <= queue_.size(); ++steps) {
        const std::size_t position = (position_ + (direction > 0 ? steps : queue_.size() - steps)) % queue_.size();
        if (std::ranges::binary_search(waiting, queue_[position]))
            return show(position);
    }
    describe();
}

void ReviewController::show(std::size_t position)
{
    position_ = position;
    describe();
    if (queue_.empty())
        return;
    const LabelRef ref = queue_[position];
    const ProjectLabel& proposal = *findLabel(workspace_.state(), ref);
    const TimeRange stretch{proposal.onsetS, proposal.offsetS};
    workspace_.reveal(ref.recording, stretch);
    workspace_.selectLabels({ref});
    if (playEach_->isChecked())
        Q_EMIT workspace_.playRequested(ref.recording, stretch);
}

void ReviewController::followEdit()
{
    if (!isOn())
        return;
    if (answered_.empty() || !awaitsReview(workspace_.state(), queue_[answered_.back()]))
        return describe();
    const std::size_t undone = answered_.back();
    answered_.pop_back();
    show(undone);
}

void ReviewController::describe()
{
    const ProjectState& state = workspace_.state();
    const qsizetype left = queue_.empty() ? 0 : std::ssize(awaitingReview(state, queue_.front().set));
    const ProjectLabel* proposal = queue_.empty() ? nullptr : findLabel(state, queue_[position_]);
    QString text =
        left == 0 ? Tr::tr("Nothing is left to review.") : Tr::tr("Left to review: %1").arg(QLocale().toString(left));
    if (left > 0 && proposal) {
        const QString question = Tr::tr("Is this “%1”?").arg(proposal->name.simplified());
        const QString sureness =
            proposal->confidence ? Tr::tr("Confidence %1%").arg(qRound(100 * *proposal->confidence)) : QString();
        text.prepend(question + ' ' + sureness + '\n');
    }
    bar_->setText(text);
    if (left > 0 && proposal)
        panel_->setTiles(ReviewTiles::of(state, workspace_.swatches(), queue_[position_]), proposal->name.simplified());
    else
        panel_->setTiles({}, {});
}

void ReviewController::retrain()
{
    workspace_.jobs().run(
        {"retrain", Tr::tr("Retraining")},
        [state = workspace_.state(), analysis = workspace_.analysis()](const Job& job) {
            std::vector<Id> sets;
            for (const LabelSet* set : {state.labelSet(SetKind::Corrections), activeSet(state)})
                if (set)
                    sets.push_back(set->id);
            return refrain::retrain(*analysis, state, sets, job.context);
        },
        [this](AnalysisRun run) {
            storeRun(workspace_, Tr::tr("retraining"), std::move(run), [this] {
                window_.statusBar()->showMessage(Tr::tr("The found units now take your names."), 5000);
            });
        });
}

} // namespace refrain
