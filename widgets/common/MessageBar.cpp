#include "widgets/common/MessageBar.h"

#include "core/text/Text.h"
#include "widgets/style/Icons.h"
#include "widgets/style/Theme.h"

#include <QtWidgets>

namespace refrain {
namespace {

constexpr int messagesShown = 2;

} // namespace

MessageBar::MessageBar(QWidget* parent)
    : QFrame(parent), icon_(new QLabel), text_(new QLabel), more_(new QPushButton), expiry_(new QTimer(this))
{
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(glyphIcon(Glyph::Close));
    dismiss->setAutoRaise(true);
    dismiss->setToolTip(Tr::tr("Dismiss"));
    dismiss->setAccessibleName(dismiss->toolTip());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 7, 6, 7);
    row->setSpacing(9);
    row->addWidget(icon_);
    row->addWidget(text_, 1);
    row->addWidget(more_);
    row->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, this, &MessageBar::clear);
    connect(more_, &QPushButton::clicked, this, &MessageBar::showAll);
    expiry_->setInterval(std::chrono::seconds(12));
    connect(expiry_, &QTimer::timeout, this, [this] {
        if (underMouse())
            return;
        expiry_->stop();
        notes_.clear();
        refresh();
    });
    parent->installEventFilter(this);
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

void MessageBar::setLow(bool low)
{
    low_ = low;
    refresh();
}

void MessageBar::refresh()
{
    const QStringList all = messages();
    icon_->setPixmap(
        glyphIcon(problems_.isEmpty() ? Glyph::Note : Glyph::Problem).pixmap({18, 18}, devicePixelRatioF()));
    text_->setText(all.mid(0, messagesShown).join('\n'));
    more_->setText(Tr::tr("Show all %1").arg(all.size()));
    more_->setVisible(all.size() > messagesShown);
    setVisible(!all.isEmpty());
    place();
    raise();
    update();
}

void MessageBar::place()
{
    constexpr int widest = 680, margin = 14, belowControls = 100;
    const QSize room = parentWidget()->size();
    const int textWidth = text_->fontMetrics().size(0, text_->text()).width();
    const int around = 90 + (more_->isHidden() ? 0 : more_->sizeHint().width() + 9);
    const int width = std::min({textWidth + around, widest, room.width() - 2 * margin});
    layout()->invalidate();
    const int height = std::min(heightForWidth(width), room.height() / 2);
    setGeometry((room.width() - width) / 2, low_ ? room.height() * 5 / 8 - height : belowControls, width, height);
}

bool MessageBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        refresh();
    return false;
}

void MessageBar::paintEvent(QPaintEvent* /*event*/)
{
    const QColor accent = palette().color(problems_.isEmpty() ? QPalette::Link : QPalette::BrightText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(accent);
    painter.setBrush(mixed(palette().color(QPalette::Base), accent, 0.12));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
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
