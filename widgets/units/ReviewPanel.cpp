#include "widgets/units/ReviewPanel.h"

#include "core/text/Text.h"
#include "widgets/common/Placeholder.h"
#include "widgets/style/Controls.h"
#include "widgets/units/Gallery.h"

#include <QtWidgets>

namespace refrain {

ReviewPanel::ReviewPanel(const TilePictures& pictures, QAction* start, QWidget* parent)
    : QWidget(parent), closeUp_(new Gallery(pictures)), examples_(new Gallery(pictures)),
      examplesTitle_(headingLabel({}))
{
    describe(closeUp_, "reviewCloseUp", Tr::tr("The sound in question"), {});
    describe(examples_, "reviewExamples", Tr::tr("Examples"), {});
    closeUp_->fillWithOneTile();
    examples_->setEnlarging(true);
    examplesTitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* size = examples_->makeSizeControl(110);
    auto* parts = new QSplitter;
    for (Gallery* gallery : {closeUp_, examples_}) {
        gallery->setFocusPolicy(Qt::NoFocus);
        gallery->setSelectionMode(QAbstractItemView::NoSelection);
        gallery->setDragDropMode(QAbstractItemView::NoDragDrop);
        auto* heading = new QWidget;
        heading->setFixedHeight(2 * fontMetrics().height());
        auto* row = new QHBoxLayout(heading);
        row->setContentsMargins(10, 0, 8, 0);
        row->addWidget(gallery == closeUp_ ? headingLabel(closeUp_->accessibleName()) : examplesTitle_, 1);
        if (gallery == examples_)
            row->addWidget(size);
        auto* part = new QWidget;
        auto* column = new QVBoxLayout(part);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(heading);
        column->addWidget(gallery, 1);
        parts->addWidget(part);
    }
    parts->setSizes({3500, 6500});
    parts->setChildrenCollapsible(false);
    page_ = new Placeholder(parts, Tr::tr("A review shows each found unit or species beside examples of its name, the "
                                          "least certain first, for you to accept, reject or rename."));
    page_->addButton(start);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(page_);

    connect(closeUp_, &Gallery::tileChosen, this, [this] { Q_EMIT tileClicked(tiles_.proposal); });
    connect(examples_, &Gallery::tileChosen, this, [this](Index tile) { Q_EMIT tileClicked(tiles_.examples[tile]); });
}

void ReviewPanel::setTiles(const std::optional<ReviewTiles>& tiles, const QString& name)
{
    page_->setEmpty(!tiles);
    tiles_ = tiles.value_or(ReviewTiles());
    closeUp_->setTiles(tiles ? 1 : 0, [this](Index) { return tiles_.proposal; });
    examples_->setTiles(std::ssize(tiles_.examples), [this](Index tile) { return tiles_.examples[tile]; });
    examples_->scrollToTop();
    examplesTitle_->setText(tiles_.examples.empty() ? Tr::tr("No other sound is named “%1”").arg(name)
                                                    : Tr::tr("Examples of “%1”. Click one to hear it.").arg(name));
}

void ReviewPanel::redraw()
{
    closeUp_->redraw();
    examples_->redraw();
}

} // namespace refrain
