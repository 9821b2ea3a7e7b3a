#include "widgets/motifs/SearchPanel.h"

#include "core/text/Text.h"
#include "widgets/common/Placeholder.h"
#include "widgets/style/Controls.h"
#include "widgets/units/Gallery.h"

#include <QtWidgets>

namespace refrain {

SearchPanel::SearchPanel(const TilePictures& pictures, QWidget* parent)
    : QWidget(parent), search(new QToolButton), name(new QLineEdit), accept(new QToolButton),
      gallery(new Gallery(pictures)),
      results(new Placeholder(gallery, Tr::tr("Select a sound in the timeline, and press Find similar to search all "
                                              "the recordings for it.")))
{
    describe(name, "matchName", Tr::tr("Name"), Tr::tr("The name for the new labels"));
    describe(accept, "acceptMatches", Tr::tr("Add as labels"), Tr::tr("Add the selected matches to your labels"));
    describe(gallery, "matchGallery", Tr::tr("Gallery of matches"), {});
    search->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    name->setMaximumWidth(260);
    name->setPlaceholderText(name->toolTip());
    accept->setText(accept->accessibleName());
    connect(name, &QLineEdit::returnPressed, accept, &QToolButton::click);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(8, 5, 8, 5);
    controls->setSpacing(6);
    controls->addWidget(search);
    controls->addSpacing(14);
    controls->addWidget(name, 20);
    controls->addWidget(accept);
    controls->addStretch(1);
    controls->addWidget(gallery->makeSizeControl(110));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls);
    column->addWidget(results, 1);
}

} // namespace refrain
