#include "widgets/common/Welcome.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

Welcome::Welcome(QWidget* parent)
    : QWidget(parent), buttons_(new QVBoxLayout), recent_(new QListWidget), recentBox_(new QWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/refrain.svg").pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(16);
    heading->addWidget(icon);
    heading->addWidget(
        new QLabel("<h1>Refrain</h1>" +
                   Tr::tr("Drop recordings of animal song on this window, and press Analyse.").toHtmlEscaped()),
        1);

    recent_->setObjectName("recentProjects");
    recent_->setAccessibleName(Tr::tr("Recent projects"));
    recent_->setFrameShape(QFrame::NoFrame);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setSpacing(2);
    recent_->setFixedWidth(400);
    auto* recentColumn = new QVBoxLayout(recentBox_);
    recentColumn->addWidget(new QLabel("<b>" + recent_->accessibleName().toHtmlEscaped() + "</b>"));
    recentColumn->addWidget(recent_);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(recent_, signal, this,
                [this](const QListWidgetItem* item) { Q_EMIT projectChosen(item->data(Qt::UserRole).toString()); });

    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(24);
    grid->addLayout(heading, 1, 1, 1, 2);
    grid->addLayout(buttons_, 2, 1, Qt::AlignTop | Qt::AlignLeft);
    grid->addWidget(recentBox_, 2, 2);
    for (const int outer : {0, 3}) {
        grid->setColumnStretch(outer, 1);
        grid->setRowStretch(outer, outer ? 3 : 2);
    }
}

void Welcome::addButton(QAction* action, Glyph glyph)
{
    auto* button = new QCommandLinkButton(action->iconText(), action->toolTip());
    button->setObjectName("welcome_" + action->objectName());
    button->setIcon(glyphIcon(glyph));
    button->setFixedWidth(380);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    buttons_->addWidget(button);
}

void Welcome::setRecentProjects(const QList<std::pair<QString, QString>>& projects)
{
    recent_->clear();
    for (const auto& [path, title] : projects) {
        auto* item = new QListWidgetItem(title, recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
    }
    recentBox_->setVisible(!projects.isEmpty());
}

} // namespace refrain
