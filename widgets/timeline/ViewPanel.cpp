#include "widgets/timeline/ViewPanel.h"

#include "core/text/Text.h"
#include "widgets/common/LaneList.h"

#include "widgets/style/Controls.h"
#include <QtWidgets>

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
    colours_ = addChoice("viewColours", viewKeys::colours);
    contrast_ = addSlider("viewContrast", viewKeys::contrast);
    brightness_ = addSlider("viewBrightness", viewKeys::brightness);
    axis_ = addChoice("viewAxis", viewKeys::axis);

    auto* band = new QHBoxLayout;
    band->setSpacing(3);
    band->addWidget(lowHz_ = makeHzField("viewLowHz", viewKeys::lowHz));
    band->addWidget(new QLabel("–"));
    band->addWidget(highHz_ = makeHzField("viewHighHz", viewKeys::highHz));
    form_->addRow(Tr::tr("Band (Hz)"), band);
    window_ = addChoice("viewWindow", viewKeys::windowS);
    channel_ = addChoice("viewChannel", viewKeys::channel);

    wholeBand_ = new QCheckBox(Tr::tr("Show all frequencies"));
    describeAtLength(wholeBand_, "viewWholeBand", wholeBand_->text(),
                     Tr::tr("All that the recording holds, ultrasound too, in place of the band that is analysed."));
    connect(wholeBand_, &QCheckBox::clicked, this, [this](bool on) {
        view_.set(viewKeys::lowHz, on ? std::optional(0.0) : std::nullopt);
        view_.set(viewKeys::highHz, on ? std::optional(ViewSettings::aboveEveryRecordingHz) : std::nullopt);
        request();
    });
    form_->addRow(wholeBand_);
    denoised_ = addSwitch("viewDenoised", viewKeys::denoised);
    boxes_ = addSwitch("viewBoxes", viewKeys::boxes);
    clock_ = addSwitch("viewClock", viewKeys::clock);
    joined_ = addSwitch("viewJoined", viewKeys::joined);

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

QLineEdit* ViewPanel::makeHzField(const char* name, Key<std::optional<double>> key)
{
    auto* edit = new QLineEdit;
    describeAtLength(edit, name, view_.table()[key].label,
                     Tr::tr("Leave it empty to follow the analysis. Ctrl and the wheel zoom it too."));
    edit->setAlignment(Qt::AlignRight);
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((\d{1,7}([.,]\d{0,2})?)?)"), edit));
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, key] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        view_.set(key,
                  edit->text().isEmpty() ? std::nullopt : std::optional(edit->text().replace(',', '.').toDouble()));
        if (const auto highHz = view_[viewKeys::highHz]; highHz && view_[viewKeys::lowHz].value_or(0) >= *highHz)
            view_.set(edit == lowHz_ || *highHz == 0 ? viewKeys::highHz : viewKeys::lowHz,
                      "auto"); // The last typed wins.
        request();
    });
    return edit;
}

void ViewPanel::listWindows(const Facts& facts)
{
    const int rate = facts.info.sampleRate, used = facts.used.windowSamples;
    window_->clear();
    window_->addItem(
        view_[viewKeys::windowS] ? Tr::tr("Automatic") : Tr::tr("Auto: %1").arg(windowLengthText(used, rate)), "auto");
    for (int samples = ViewSettings::shortestWindow; samples <= ViewSettings::longestWindow; samples *= 2) {
        window_->addItem(QString("%1 (%2)").arg(windowLengthText(samples, rate)).arg(samples),
                         static_cast<double>(samples) / rate);
        if (view_[viewKeys::windowS] && samples == used)
            window_->setCurrentIndex(window_->count() - 1);
    }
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
    for (QWidget* control : std::initializer_list<QWidget*>{axis_, lowHz_, highHz_, wholeBand_, window_, channel_,
                                                            denoised_, boxes_, clock_, joined_, lanes_})
        control->setEnabled(withTheRest);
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
    listWindows(facts);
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
