#include "widgets/common/FoldingPane.h"

#include "core/text/Text.h"
#include "widgets/style/Controls.h"
#include "widgets/style/Icons.h"

#include <QtWidgets>

namespace refrain {

FoldingPane::FoldingPane(bool titled)
    : toggles_(new QActionGroup(this)), panels_(new QStackedWidget), title_(headingLabel({}))
{
    toggles_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    auto* close = new QToolButton;
    close->setIcon(glyphIcon(Glyph::Close));
    close->setAutoRaise(true);
    describe(close, "closePanel", Tr::tr("Close the panel"), Tr::tr("Close the panel"));
    connect(close, &QToolButton::clicked, this, [this] { Q_EMIT openRequested(-1); });
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(9, 2, 2, 2);
    row->addWidget(title_, 1);
    row->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(panels_, 1);
    heading->setVisible(titled);
    setMinimumSize(180, 120); // No panel may force the window to outgrow a small screen.
    hide();
}

QAction* FoldingPane::add(const QString& title, const QIcon& icon, QWidget* panel)
{
    QAction* toggle = toggles_->addAction(icon, title);
    toggle->setCheckable(true);
    toggle->setIconVisibleInMenu(false);
    connect(toggle, &QAction::triggered, this,
            [this, index = panels_->addWidget(panel)](bool on) { Q_EMIT openRequested(on ? index : -1); });
    return toggle;
}

int FoldingPane::indexOf(const QWidget* panel) const
{
    return panels_->indexOf(panel);
}

QWidget* FoldingPane::panel(int index) const
{
    return panels_->widget(index);
}

void FoldingPane::setOpen(int index)
{
    const QList<QAction*> toggles = toggles_->actions();
    for (int i = 0; i < toggles.size(); ++i)
        toggles[i]->setChecked(i == index);
    if (panel(index)) {
        panels_->setCurrentIndex(index);
        title_->setText(toggles[index]->text());
    }
    setVisible(panel(index) != nullptr);
}

} // namespace refrain
