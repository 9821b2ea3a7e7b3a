#include "widgets/timeline/ViewPanel.h"

#include "core/text/Text.h"
#include "widgets/common/LaneList.h"

#include "widgets/style/Controls.h"
#include <QtWidgets>

#include <set>

namespace refrain {
namespace {

QLocale withoutGroups()
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

/// As rich text, a tool tip wraps.
void describeAtLength(QWidget* control, const char* name, const QString& label, const QString& help)
{
    describe(control, name, label, "<qt>" + help.toHtmlEscaped() + "</qt>");
}

QString windowLengthText(int samples, int sampleRate)
{
    const double seconds = static_cast<double>(samples) / sampleRate;
    return seconds < 1 ? Tr::tr("%1 ms").arg(QLocale().toString(seconds * 1000, 'g', 3))
                       : Tr::tr("%1 s").arg(QLocale().toString(seconds, 'g', 4));
}

} // namespace

ViewPanel::ViewPanel(QWidget* parent) : QScrollArea(parent), form_(new QFormLayout(new QWidget)), lanes_(new LaneList)
{
    setObjectName("viewPanel");
    form_->setVerticalSpacing(3);
    form_->setContentsMargins(8, 6, 8, 6);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addLayoutControls();

    addHeading(Tr::tr("Frequency"));
    axis_ = addChoice("viewAxis", viewKeys::axis);
    std::tie(lowHz_, highHz_) =
        addRange(Tr::tr("Band (Hz)"), {"viewLowHz", viewKeys::lowHz}, {"viewHighHz", viewKeys::highHz},
                 Tr::tr("Leave it empty to follow the sound. Ctrl and the wheel zoom it too."));
    wholeBand_ = new QCheckBox(Tr::tr("Show all frequencies"));
    describeAtLength(wholeBand_, "viewWholeBand", wholeBand_->text(),
                     Tr::tr("All that the recording holds, ultrasound too, in place of the band that is analysed."));
    connect(wholeBand_, &QCheckBox::clicked, this, [this](bool on) {
        view_.set(viewKeys::lowHz, on ? std::optional(0.0) : std::nullopt);
        view_.set(viewKeys::highHz, on ? std::optional(ViewSettings::aboveEveryRecordingHz) : std::nullopt);
        request();
    });
    form_->addRow(wholeBand_);
    addWindowControls();

    addHeading(Tr::tr("Level"));
    colours_ = addChoice("viewColours", viewKeys::colours);
    contrast_ = addSlider("viewContrast", viewKeys::contrast);
    brightness_ = addSlider("viewBrightness", viewKeys::brightness);
    std::tie(floorDb_, ceilingDb_) =
        addRange(Tr::tr("Range (dB)"), {"viewFloorDb", viewKeys::floorDb}, {"viewCeilingDb", viewKeys::ceilingDb},
                 Tr::tr("The levels at the ends of the colour bar. An empty field follows the sound and the sliders."));
    denoised_ = addSwitch("viewDenoised", viewKeys::denoised);

    addHeading(Tr::tr("Lanes"));
    form_->addRow(lanes_);
    connect(lanes_, &LaneList::changed, this, [this](const std::vector<LaneListing>& lanes) {
        view_.arrange(lanes);
        request();
    });
    auto* reset = new QPushButton(Tr::tr("Reset the view"));
    reset->setObjectName("viewReset");
    connect(reset, &QPushButton::clicked, this, [this] { Q_EMIT changeRequested({}); });
    form_->addRow(reset);
    setWidget(form_->parentWidget());
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ViewPanel::addHeading(const QString& text)
{
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, form_->rowCount() > 0 ? 6 : 0, 0, 0);
    form_->addRow(heading);
}

void ViewPanel::addLayoutControls()
{
    addHeading(Tr::tr("Page"));
    const Setting& lines = view_.table()[viewKeys::lines];
    lines_ = new QSpinBox;
    describeAtLength(lines_, "viewLines", lines.label, lines.help);
    lines_->setRange(qRound(lines.least), qRound(lines.most));
    lines_->setKeyboardTracking(false);
    connect(lines_, &QSpinBox::valueChanged, this, [this](int count) {
        if (view_[viewKeys::lines] != count) {
            view_.set(viewKeys::lines, count);
            request();
        }
    });
    form_->addRow(lines.label, lines_);
    channel_ = addChoice("viewChannel", viewKeys::channel);
    allChannels_ = addSwitch("viewAllChannels", viewKeys::allChannels);

    others_ = new QComboBox;
    describeAtLength(others_, "viewOthers", Tr::tr("Beneath"),
                     Tr::tr("Shows another recording beneath this one. Choose it again to take it away."));
    others_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(others_, &QComboBox::activated, this, [this](int row) {
        const Id chosen = others_->itemData(row).toLongLong();
        if (!chosen)
            view_.otherRecordings.clear();
        else if (!view_.otherRecordings.removeOne(chosen))
            view_.showBeneath(chosen);
        request();
    });
    form_->addRow(Tr::tr("Beneath"), others_);
    linked_ = new QCheckBox(Tr::tr("Pan and zoom together"));
    describeAtLength(linked_, "viewLinked", linked_->text(),
                     Tr::tr("Drag the lower recording with Shift to line it up with the upper."));
    connect(linked_, &QCheckBox::clicked, this, [this](bool on) {
        view_.linked = on;
        request();
    });
    form_->addRow(linked_);
    boxes_ = addSwitch("viewBoxes", viewKeys::boxes);
    clock_ = addSwitch("viewClock", viewKeys::clock);
    joined_ = addSwitch("viewJoined", viewKeys::joined);
}

void ViewPanel::addWindowControls()
{
    window_ = addChoice("viewWindow", viewKeys::windowS);
    window_->setEditable(true);
    window_->setInsertPolicy(QComboBox::NoInsert);
    window_->setCompleter(nullptr);
    window_->setToolTip(
        window_->toolTip().replace("</qt>", ' ' + Tr::tr("Type any length, as 300 (samples) or 12 ms.") + "</qt>"));
    connect(window_->lineEdit(), &QLineEdit::editingFinished, this, &ViewPanel::readWindow);
    shape_ = addChoice("viewShape", viewKeys::windowShape);
    const Setting& overlap = view_.table()[viewKeys::overlap];
    form_->addRow(overlap.label, overlap_ = makeField("viewOverlap", viewKeys::overlap, overlap.help));
}

void ViewPanel::readWindow()
{
    if (!window_->lineEdit()->isModified())
        return;
    window_->lineEdit()->setModified(false);
    static const QRegularExpression form(R"(^(\d+\.?\d*|\.\d+) *(ms|s)?\b)");
    const QString text = window_->currentText().trimmed().replace(',', '.');
    if (const QRegularExpressionMatch found = form.match(text); found.hasMatch()) {
        const double rate = facts_.info.sampleRate;
        const double samples = found.captured(1).toDouble() *
                               (found.captured(2).isEmpty() ? 1 : rate / (found.captured(2) == "s" ? 1 : 1000));
        view_.set(viewKeys::windowS, std::optional(std::clamp<double>(std::round(samples), ViewSettings::shortestWindow,
                                                                      ViewSettings::longestWindow) /
                                                   rate));
    } else if (text.isEmpty()) {
        view_.set(viewKeys::windowS, "auto");
    }
    request();
}

QComboBox* ViewPanel::addChoice(const char* name, const QString& key)
{
    const Setting& setting = view_.table()[key];
    auto* box = new QComboBox;
    describeAtLength(box, name, setting.label, setting.help);
    for (const Setting::Option& option : setting.options)
        box->addItem(option.label, option.name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(16);
    connect(box, &QComboBox::activated, this, [this, box, key] {
        view_.set(key, box->currentData());
        request();
    });
    form_->addRow(setting.label, box);
    return box;
}

QSlider* ViewPanel::addSlider(const char* name, Key<int> key)
{
    const Setting& setting = view_.table()[key];
    auto* slider = new QSlider(Qt::Horizontal);
    describeAtLength(slider, name, setting.label, setting.help);
    slider->setRange(qRound(setting.least), qRound(setting.most));
    slider->setSingleStep(2);
    connect(slider, &QSlider::valueChanged, this, [this, key](int now) {
        if (view_[key] != now) {
            view_.set(key, now);
            request();
        }
    });
    form_->addRow(setting.label, slider);
    return slider;
}

QCheckBox* ViewPanel::addSwitch(const char* name, Key<bool> key)
{
    const Setting& setting = view_.table()[key];
    auto* box = new QCheckBox(setting.label);
    describeAtLength(box, name, setting.label, setting.help);
    connect(box, &QCheckBox::clicked, this, [this, key](bool on) {
        view_.set(key, on);
        request();
    });
    form_->addRow(box);
    return box;
}

QLineEdit* ViewPanel::makeField(const char* name, OptionalKey key, const QString& help)
{
    const Setting& setting = view_.table()[key];
    auto* edit = new QLineEdit;
    describeAtLength(edit, name, setting.label, help);
    edit->setAlignment(Qt::AlignRight);
    edit->setPlaceholderText(Tr::tr("auto"));
    edit->setValidator(new QRegularExpressionValidator(
        QRegularExpression(QString(R"((%1\d{1,7}([.,]\d{0,2})?)?)").arg(setting.least < 0 ? "-?" : "")), edit));
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, key, &setting] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        const double typed = std::clamp(edit->text().replace(',', '.').toDouble(), setting.least, setting.most);
        view_.set(key, edit->text().isEmpty() ? std::nullopt : std::optional(typed));
        for (const auto& [low, high] :
             {std::pair(viewKeys::lowHz, viewKeys::highHz), {viewKeys::floorDb, viewKeys::ceilingDb}}) {
            const double least = view_.table()[low].least;
            if (const std::optional<double> top = view_[high]; top && view_[low].value_or(least) >= *top)
                view_.set(QString(key) == QString(low) || *top == least ? high : low, "auto");
        }
        request();
    });
    return edit;
}

std::pair<QLineEdit*, QLineEdit*> ViewPanel::addRange(const QString& label, std::pair<const char*, OptionalKey> low,
                                                      std::pair<const char*, OptionalKey> high, const QString& help)
{
    QLineEdit *from = makeField(low.first, low.second, help), *to = makeField(high.first, high.second, help);
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(from);
    row->addWidget(new QLabel("–"));
    row->addWidget(to);
    form_->addRow(label, row);
    return {from, to};
}

void ViewPanel::listWindows()
{
    const int rate = facts_.info.sampleRate;
    if (rate == 0 || window_->lineEdit()->isModified())
        return;
    const int used = facts_.used.windowFor(rate, shownS_);
    const bool chosen = view_[viewKeys::windowS].has_value();
    window_->clear();
    window_->addItem(chosen ? Tr::tr("Automatic") : Tr::tr("Auto: %1").arg(windowLengthText(used, rate)), "auto");
    std::set<int> lengths;
    for (int samples = ViewSettings::shortestWindow; samples <= ViewSettings::longestWindow; samples *= 2)
        lengths.insert(samples);
    if (chosen)
        lengths.insert(used);
    for (const int samples : lengths) {
        window_->addItem(QString("%1 (%2)").arg(windowLengthText(samples, rate)).arg(samples),
                         static_cast<double>(samples) / rate);
        if (chosen && samples == used)
            window_->setCurrentIndex(window_->count() - 1);
    }
}

void ViewPanel::setLineLength(double shownS)
{
    const int rate = facts_.info.sampleRate;
    if (const double before = std::exchange(shownS_, shownS);
        rate > 0 && facts_.used.windowFor(rate, before) != facts_.used.windowFor(rate, shownS))
        listWindows();
}

void ViewPanel::setRecordings(const std::vector<Recording>& recordings)
{
    others_->clear();
    others_->addItem(Tr::tr("No recording"), Id(0));
    for (const Recording& recording : recordings)
        others_->addItem(recording.name(), recording.id);
    form_->setRowVisible(others_, recordings.size() > 1);
}

void ViewPanel::listChannels(const Facts& facts)
{
    channel_->clear();
    channel_->addItem(Tr::tr("As analysed"), "auto");
    for (int channel = 1; channel <= facts.info.channels; ++channel)
        channel_->addItem(QString::number(channel), channel);
    channel_->addItem(Tr::tr("All, mixed"), mixedChannels);
    channel_->setCurrentIndex(view_[viewKeys::channel] ? channel_->findData(facts.used.channel) : 0);
    form_->setRowVisible(channel_, facts.info.channels > 1);
    form_->setRowVisible(allChannels_, facts.info.channels > 1);
    allChannels_->setChecked(view_[viewKeys::allChannels]);
}

void ViewPanel::showShadingOnly(const ViewSettings& view)
{
    showShading(view, false);
}

void ViewPanel::showShading(const ViewSettings& view, bool withTheRest)
{
    view_ = view;
    colours_->setCurrentIndex(static_cast<int>(view.shading().map));
    contrast_->setValue(view.shading().contrast);
    brightness_->setValue(view.shading().brightness);
    for (QWidget* control : std::initializer_list<QWidget*>{
             axis_, lowHz_, highHz_, wholeBand_, window_, channel_, denoised_, boxes_, clock_, joined_, lanes_, shape_,
             overlap_, floorDb_, ceilingDb_, lines_, others_, linked_, allChannels_})
        control->setEnabled(withTheRest);
    for (QSlider* slider : {contrast_, brightness_})
        slider->setEnabled(!withTheRest || !view[viewKeys::floorDb] || !view[viewKeys::ceilingDb]);
}

void ViewPanel::setView(const ViewSettings& view, const Facts& facts)
{
    showShading(view, true);
    axis_->setCurrentIndex(static_cast<int>(view[viewKeys::axis]));
    for (const auto& [edit, chosen, usedHz] : {std::tuple(lowHz_, view[viewKeys::lowHz], facts.used.lowHz),
                                               {highHz_, view[viewKeys::highHz], facts.used.highHz}}) {
        const QString text = withoutGroups().toString(std::round(usedHz * 10) / 10, 'g', 8);
        edit->setPlaceholderText(text);
        if (!edit->isModified())
            edit->setText(chosen ? text : QString());
    }
    for (const auto& [edit, chosen] : {std::pair(floorDb_, view[viewKeys::floorDb]),
                                       {ceilingDb_, view[viewKeys::ceilingDb]},
                                       {overlap_, view[viewKeys::overlap]}})
        if (!edit->isModified())
            edit->setText(chosen ? QString::number(*chosen) : QString());
    shape_->setCurrentIndex(static_cast<int>(view[viewKeys::windowShape]));
    lines_->setValue(view[viewKeys::lines]);
    others_->setEnabled(view[viewKeys::lines] == 1);
    others_->setCurrentIndex(
        view.otherRecordings.isEmpty() ? 0 : std::max(others_->findData(view.otherRecordings.back()), 0));
    linked_->setChecked(view.linked);
    form_->setRowVisible(linked_, !view.otherRecordings.isEmpty());
    facts_ = facts;
    listWindows();
    listChannels(facts);
    wholeBand_->setChecked(view[viewKeys::lowHz] == 0 && view[viewKeys::highHz] >= facts.info.sampleRate / 2.0);
    denoised_->setChecked(view[viewKeys::denoised]);
    boxes_->setChecked(view[viewKeys::boxes]);
    const bool joined = view[viewKeys::joined] && facts.canJoin;
    joined_->setEnabled(facts.canJoin);
    joined_->setChecked(joined);
    clock_->setEnabled(facts.info.startTime && !joined);
    clock_->setChecked(facts.info.startTime && (view[viewKeys::clock] || joined));
    lanes_->setLanes(facts.lanes);
}

} // namespace refrain
