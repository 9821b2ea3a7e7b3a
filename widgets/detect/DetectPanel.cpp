#include "widgets/detect/DetectPanel.h"

#include "core/text/Text.h"
#include "widgets/common/Placeholder.h"
#include "widgets/style/Controls.h"
#include "widgets/units/Gallery.h"

#include <QtWidgets>

namespace refrain {

DetectPanel::DetectPanel(const TilePictures& pictures, QAction* find, const QList<QAction*>& verdicts,
                         const QList<QAction*>& exports)
    : view(new QComboBox), status(new QLabel), gallery(new Gallery(pictures)), results(new Placeholder(gallery, {}))
{
    describe(view, "candidateView", Tr::tr("Show"),
             Tr::tr("The sounds that it would learn most from, or all it found"));
    describe(gallery, "candidateGallery", Tr::tr("Gallery of candidates"), {});
    view->addItems({Tr::tr("To judge"), Tr::tr("Detections")});
    status->setObjectName("candidateStatus");
    status->setTextFormat(Qt::PlainText);
    status->setWordWrap(true);
    status->setContentsMargins(10, 0, 10, 5);
    gallery->addActions(verdicts);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(8, 5, 8, 5);
    controls->setSpacing(6);
    const auto addButton = [controls](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        controls->addWidget(button);
    };
    addButton(find);
    controls->addSpacing(14);
    controls->addWidget(view);
    std::ranges::for_each(verdicts, addButton);
    controls->addSpacing(14);
    auto* save = new QToolButton;
    save->setText(Tr::tr("Save"));
    save->setMenu(new QMenu(save));
    save->menu()->addActions(exports);
    save->setPopupMode(QToolButton::InstantPopup);
    controls->addWidget(save);
    controls->addStretch(1);
    controls->addWidget(gallery->makeSizeControl(170));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls);
    column->addWidget(status);
    column->addWidget(results, 1);
}

} // namespace refrain
