#include "widgets/common/MessageBar.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {
namespace {

constexpr int messagesShown = 2;

} // namespace

MessageBar::MessageBar(QWidget* parent)
    : QFrame(parent), text_(new QLabel), more_(new QPushButton), expiry_(new QTimer(this))
{
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(style()->standardIcon(QStyle::SP_TitleBarCloseButton));
    dismiss->setAutoRaise(true);
    dismiss->setToolTip(Tr::tr("Dismiss"));
    dismiss->setAccessibleName(dismiss->toolTip());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 4, 3);
    row->addWidget(text_, 1);
    row->addWidget(more_);
    row->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, this, &MessageBar::clear);
    connect(more_, &QPushButton::clicked, this, &MessageBar::showAll);
    expiry_->setInterval(std::chrono::seconds(20));
    connect(expiry_, &QTimer::timeout, this, [this] {
        // Not while the pointer is in the timeline, which would move under it, nor on the note itself.
        if (parentWidget()->underMouse())
            return;
        expiry_->stop();
        notes_.clear();
        refresh();
    });
    setAutoFillBackground(true);
    hide();
}

void MessageBar::add(Kind kind, const QStringList& news)
{
    if (news.isEmpty())
        return;
    if (kind == Note) {
        notes_ = news;
        expiry_->start();
    } else {
        problems_ = news + problems_;
        problems_.removeDuplicates();
    }
    refresh();
}

void MessageBar::clear()
{
    notes_.clear();
    problems_.clear();
    refresh();
}

void MessageBar::refresh()
{
    const QStringList all = messages();
    QPalette colours = palette();
    colours.setColor(QPalette::Window, problems_.isEmpty() ? QColor(0xdf, 0xee, 0xfa) : QColor(0xfd, 0xe3, 0xd0));
    colours.setColor(QPalette::WindowText, Qt::black);
    setPalette(colours);
    text_->setText(all.mid(0, messagesShown).join('\n'));
    more_->setText(Tr::tr("Show all %1").arg(all.size()));
    more_->setVisible(all.size() > messagesShown);
    setVisible(!all.isEmpty());
}

void MessageBar::showAll()
{
    auto* list = new QPlainTextEdit(messages().join('\n'), window());
    list->setWindowFlag(Qt::Dialog);
    list->setAttribute(Qt::WA_DeleteOnClose);
    list->setWindowTitle(Tr::tr("Messages"));
    list->setReadOnly(true);
    list->resize(760, 360);
    list->show();
}

} // namespace refrain
