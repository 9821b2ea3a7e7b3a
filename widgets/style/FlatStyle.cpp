#include "widgets/style/FlatStyle.h"

#include <QtWidgets>

namespace refrain {
namespace {

QColor translucent(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

void paintRounded(QPainter& painter, const QRectF& area, const QBrush& fill, const QColor& edge = Qt::transparent)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    const double radius = std::min({4.0, area.width() / 2, area.height() / 2});
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void paintButton(QPainter& painter, const QStyleOption& option, bool framed)
{
    const QPalette& palette = option.palette;
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    if (framed)
        paintRounded(painter, option.rect, palette.button(), palette.color(focused ? QPalette::Link : QPalette::Mid));
    if (option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken))
        paintRounded(painter, option.rect, translucent(palette.color(QPalette::Link), 0.17F));
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        paintRounded(painter, option.rect, translucent(palette.color(QPalette::Text), 0.08F));
}

QRect bottomEdge(const QRect& area, int thickness = 1)
{
    return {area.left(), area.bottom() + 1 - thickness, area.width(), thickness};
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButton(*painter, *option, true);
    case PE_PanelButtonTool:
        return paintButton(*painter, *option, !option->state.testFlag(State_AutoRaise));
    case PE_FrameLineEdit:
        return paintRounded(*painter, option->rect, Qt::NoBrush,
                            palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::Mid));
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10,
                                 palette.mid());
    case PE_FrameTabBarBase:
        return painter->fillRect(bottomEdge(option->rect), palette.mid());
    case PE_PanelStatusBar:
        return painter->fillRect(0, 0, option->rect.width(), 1, palette.mid());
    case PE_PanelScrollAreaCorner:
        return painter->fillRect(option->rect, palette.base());
    case PE_FrameStatusBarItem:
        return;
    case PE_IndicatorCheckBox: // Fusion's own edge is too faint in a dark theme.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        painter->save();
        painter->setPen(palette.color(QPalette::Dark));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        return painter->restore();
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const QRect& area = option->rect;
    switch (element) {
    case CE_ToolBar:
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(area, element == CE_ToolBar ? palette.window() : palette.alternateBase());
        if (element == CE_HeaderSection)
            painter->fillRect(area.right(), area.top() + 4, 1, area.height() - 8, palette.mid());
        return painter->fillRect(bottomEdge(area), palette.mid());
    case CE_MenuBarEmptyArea:
        return painter->fillRect(area, palette.window());
    case CE_MenuBarItem:
        painter->fillRect(area, palette.window());
        if (option->state.testFlag(State_Selected))
            paintRounded(*painter, area, translucent(palette.color(QPalette::Link), 0.17F));
        return QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
    case CE_ToolButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
            button && !button->icon.isNull() && button->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
            QStyleOptionToolButton centred = *button;
            centred.rect.adjust(4, 0, 0, 0);
            return QProxyStyle::drawControl(element, &centred, painter, widget);
        }
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
            button && button->text.size() <= 2) {
            QStyleOptionToolButton roomy = *button; // A sign is never elided, however small its button.
            roomy.rect.adjust(-8, 0, 8, 0);
            return QProxyStyle::drawControl(element, &roomy, painter, widget);
        }
        return QProxyStyle::drawControl(element, option, painter, widget);
    case CE_Splitter:
        return painter->fillRect(area, palette.mid());
    case CE_TabBarTabShape:
        if (option->state.testFlag(State_Selected))
            painter->fillRect(bottomEdge(area, 2), palette.link());
        else if (option->state.testFlag(State_MouseOver))
            painter->fillRect(bottomEdge(area, 2), palette.dark());
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->fillRect(option->rect, option->palette.base());
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (!bar || bar->minimum == bar->maximum)
        return;
    const bool held = option->state.testAnyFlags(State_MouseOver | State_Sunken);
    paintRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                 translucent(option->palette.color(QPalette::Text), held ? 0.5F : 0.28F));
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    // A scroll bar has no arrows, so its groove is all of it.
    const bool across = bar->orientation == Qt::Horizontal;
    const int whole = across ? bar->rect.width() : bar->rect.height();
    const double range = static_cast<double>(bar->maximum) - bar->minimum + bar->pageStep;
    const int length = std::min(std::max(range > 0 ? qRound(bar->pageStep / range * whole) : whole, 28), whole);
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, whole - length, bar->upsideDown);
    const auto piece = [&](int from, int size) {
        return visualRect(bar->direction, bar->rect,
                          across ? QRect(from, 0, size, bar->rect.height()) : QRect(0, from, bar->rect.width(), size));
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return piece(0, whole);
    case SC_ScrollBarSlider:
        return piece(start, length);
    case SC_ScrollBarSubPage:
        return piece(0, start);
    case SC_ScrollBarAddPage:
        return piece(start + length, whole - start - length);
    default:
        return {};
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_ItemViewItem)
        return usual.expandedTo({0, option->fontMetrics.height() + 6});
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option); button && type == CT_ToolButton)
        usual += QSize(button->features.testFlag(QStyleOptionToolButton::HasMenu) ? 10 : 3, 1);
    return usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SplitterWidth: // Qt widens the grip of so thin a handle by itself.
        return 1;
    case PM_ScrollBarExtent:
        return 12;
    case PM_HeaderMargin:
        return 4;
    case PM_ToolBarItemSpacing:
        return 2;
    case PM_ToolBarSeparatorExtent:
        return 9;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace refrain
