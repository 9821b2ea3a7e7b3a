#include "widgets/labels/ScoreList.h"

#include "core/text/Text.h"
#include "widgets/style/Controls.h"

#include <QtWidgets>

namespace refrain {
namespace {

constexpr int meaningRole = Qt::AccessibleDescriptionRole;

QString twoDecimals(double value)
{
    return QLocale().toString(value, 'f', 2);
}

/// Draws a score's name in bold over its meaning, which wraps.
class ScoreDelegate : public QAbstractItemDelegate {
public:
    explicit ScoreDelegate(QTreeView& list) : QAbstractItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room(0, 0, std::max(list_.columnWidth(0) - 2 * margin, 60), 1000);
        const QRect meaning =
            option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data(meaningRole).toString());
        return {room.width(), option.fontMetrics.height() + meaning.height() + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect area = option.rect.adjusted(margin, 3, -margin, 0);
        painter->save();
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(area.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::TextWordWrap,
                          index.data(meaningRole).toString());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(area, Qt::AlignLeft, index.data().toString());
        painter->setPen(option.palette.color(QPalette::Link));
        painter->drawText(area, Qt::AlignRight, index.siblingAtColumn(1).data().toString());
        painter->restore();
    }

private:
    static constexpr int margin = 10;
    const QTreeView& list_;
};

} // namespace

ScoreList::ScoreList(QWidget* parent) : QTreeWidget(parent)
{
    setColumnCount(2);
    setHeaderHidden(true);
    stretchFirstColumn(*this);
    hideColumn(1); // The first column draws the value too.
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setAlternatingRowColors(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setItemDelegate(new ScoreDelegate(*this));
}

void ScoreList::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void ScoreList::addScore(const QString& name, const QString& value, const QString& meaning)
{
    auto* item = new QTreeWidgetItem(this, {name, value});
    item->setData(0, meaningRole, meaning);
    item->setData(0, Qt::AccessibleTextRole, name + ": " + value);
}

void ScoreList::showAgreement(const Comparison& comparison)
{
    const Agreement& a = comparison.agreement;
    const bool hasBoundaryError = a.matched > 0 && !comparison.sharesBoundaries;
    clear();
    addScore(Tr::tr("Units agree (F1)"), twoDecimals(a.f1),
             Tr::tr("1 if both sets mark the same sounds, and 0 if they share none."));
    addScore(Tr::tr("Types agree (AMI)"), twoDecimals(a.ami),
             Tr::tr("1 if they sort the sounds alike, under any names. 0 is chance."));
    addScore(Tr::tr("Precision"), twoDecimals(a.precision),
             Tr::tr("%L1 of the %L2 judged units are in the reference too.").arg(a.matched).arg(a.unitsB));
    addScore(Tr::tr("Recall"), twoDecimals(a.recall),
             Tr::tr("%L1 of the %L2 reference units were found.").arg(a.matched).arg(a.unitsA));
    addScore(Tr::tr("Split / merged"), QString("%1 / %2").arg(a.splits).arg(a.merges),
             Tr::tr("Units that were found in pieces, and units that join several."));
    addScore(Tr::tr("Boundary error"),
             hasBoundaryError ? QLocale().toString(1000 * a.medianBoundaryErrorS, 'f', 0) + " ms" : "–",
             Tr::tr("Half of the matching starts and ends are closer than this."));
    addScore(Tr::tr("Cohen's kappa"), twoDecimals(a.kappa),
             Tr::tr("1 if the names agree, once paired one to one. 0 is chance."));
    addScore(Tr::tr("Adjusted Rand index"), twoDecimals(a.ari),
             Tr::tr("1 if both put the same pairs of units together. 0 is chance."));
    addScore(Tr::tr("V-measure"), twoDecimals(a.v.harmonicMean),
             Tr::tr("1 if no type is mixed or divided. Chance scores above 0."));
    addScore(Tr::tr("Sequence error rate"), twoDecimals(a.sequenceErrorRate),
             Tr::tr("The edits per unit that turn one sequence of names into the other."));
}

void ScoreList::showNamesFromTopics(const TopicClasses::HeldOut& bayes)
{
    clear();
    addScore(Tr::tr("Song or not"), twoDecimals(bayes.songBalancedAccuracy),
             Tr::tr("The balanced accuracy of telling labelled sound from the rest by its topics. Chance is 0.5."));
    addScore(Tr::tr("Right name"), twoDecimals(bayes.nameAccuracy),
             Tr::tr("The share of the bars inside labels whose most probable name is their own."));
    addScore(Tr::tr("All bars right"), twoDecimals(bayes.accuracy),
             Tr::tr("Each recording is scored by what the others' labels taught."));
    addScore(Tr::tr("By guessing"), twoDecimals(bayes.commonestClassShare),
             Tr::tr("The accuracy of always guessing the commonest class."));
}

} // namespace refrain
