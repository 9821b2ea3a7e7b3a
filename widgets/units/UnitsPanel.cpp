#include "widgets/units/UnitsPanel.h"

#include "core/text/Text.h"
#include "widgets/units/Gallery.h"
#include "widgets/units/MapView.h"
#include "widgets/units/TypeList.h"

#include "widgets/style/Controls.h"
#include <QtWidgets>

namespace refrain {

UnitsPanel::UnitsPanel(const TilePictures& pictures, QWidget* parent)
    : QWidget(parent), labelSet(new QComboBox), grouping(new QComboBox), order(new QComboBox), mapMethod(new QComboBox),
      grain(new QWidget), typeCount(new QSlider(Qt::Horizontal)), typeCountText(new QLabel), name(new QLineEdit),
      nameTheRest(new QToolButton), more(new QMenu(this)), types(new TypeList), gallery(new Gallery(pictures)),
      map(new MapView(pictures))
{
    auto* moreButton = new QToolButton;

    describe(labelSet, "unitsSet", Tr::tr("Label set"), Tr::tr("Whose units to show"));
    describe(grouping, "unitsGrouping", Tr::tr("Grouping"),
             Tr::tr("Group the units by their name, or by their main topic"));
    describe(order, "unitsOrder", Tr::tr("Order"), Tr::tr("The order of the gallery"));
    describe(mapMethod, "mapMethod", Tr::tr("Kind of map"),
             Tr::tr("On the map, units that sound alike lie together. Draw round some to select them.\n"
                    "UMAP sets groups apart. PCA keeps truer distances."));
    describe(typeCount, "typeCount", Tr::tr("Number of types"),
             Tr::tr("Fewer, coarser types to the left, and more, finer ones to the right. Your names are kept."));
    describe(name, "unitName", Tr::tr("Name"),
             Tr::tr("Type a name and press Return. It goes to the selected units, or with none to the chosen type."));
    describe(nameTheRest, "nameTheRest", Tr::tr("Name the rest"),
             Tr::tr("Name every found unit after the most similar of the units that you have named"));
    describe(moreButton, "unitsMore", Tr::tr("More"), Tr::tr("Merge, split, measure and export"));
    describe(types, "typeList", Tr::tr("Types"),
             Tr::tr("Click a type to hear it, and double-click to name it. Drag units here to move them."));
    describe(gallery, "gallery", Tr::tr("Gallery of units"), {});
    describe(map, "unitMap", Tr::tr("Similarity map"), {});

    labelSet->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    labelSet->setMinimumContentsLength(10);
    grouping->addItems({Tr::tr("By type"), Tr::tr("By topic")});
    order->addItems({Tr::tr("In time order"), Tr::tr("Least certain first"), Tr::tr("Most typical first"),
                     Tr::tr("Shortest first")});
    mapMethod->addItems({Tr::tr("UMAP map"), Tr::tr("PCA map")});
    typeCount->setPageStep(1);
    typeCount->setFixedWidth(130);
    typeCountText->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("%1 types").arg(888)));
    name->setMinimumWidth(150);
    name->setMaximumWidth(340);
    nameTheRest->setText(Tr::tr("Name the rest"));
    moreButton->setText(Tr::tr("More"));
    moreButton->setMenu(more);
    moreButton->setPopupMode(QToolButton::InstantPopup);

    auto* grainRow = new QHBoxLayout(grain);
    grainRow->setContentsMargins(6, 0, 0, 0);
    grainRow->addWidget(typeCount);
    grainRow->addWidget(typeCountText);
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(4, 2, 4, 2);
    controls->setSpacing(6);
    for (QWidget* control : std::initializer_list<QWidget*>{labelSet, grouping, grain, name, nameTheRest, moreButton})
        controls->addWidget(control, control == name ? 20 : 0);
    controls->addStretch(1);
    controls->addWidget(order);
    controls->addWidget(mapMethod);

    auto* parts = new QSplitter;
    for (QWidget* part : std::initializer_list<QWidget*>{types, gallery, map})
        parts->addWidget(part);
    parts->setSizes({245, 790, 330});
    parts->setCollapsible(1, false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls);
    column->addWidget(parts, 1);
}

} // namespace refrain
