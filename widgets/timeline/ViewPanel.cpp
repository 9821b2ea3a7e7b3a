#include "widgets/timeline/ViewPanel.h"

#include "core/text/Text.h"
#include "widgets/common/LaneList.h"

#include "widgets/style/Controls.h"
#include <QtWidgets>

namespace refrain {
namespace {

constexpr double aboveEveryRecordingHz = 1e7;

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
    colours_ = addChoice("viewColours", Tr::tr("Colours"),
                         Tr::tr("In each of these, equal steps of loudness look like equal steps of colour."),
                         [this](auto& box) { view_.shading.map = static_cast<ColourMap>(box.currentIndex()); });
    colours_->addItems(
        {Tr::tr("Magma"), Tr::tr("Viridis"), Tr::tr("Cividis"), Tr::tr("Black on white"), Tr::tr("White on black")});
    contrast_ = addSlider("viewContrast", Tr::tr("Contrast"), Tr::tr("Higher sets calls further off from the noise."),
                          view_.shading.contrast);
    brightness_ = addSlider("viewBrightness", Tr::tr("Brightness"), Tr::tr("Higher shows fainter sounds."),
                            view_.shading.brightness);
    axis_ = addChoice("viewAxis", Tr::tr("Axis"), Tr::tr("Logarithmic and mel axes give low frequencies more room."),
                      [this](auto& box) { view_.scale = static_cast<AxisScale>(box.currentIndex()); });
    axis_->addItems({Tr::tr("Linear"), Tr::tr("Logarithmic"), Tr::tr("Mel")});
    auto* band = new QHBoxLayout;
    band->setSpacing(3);
    band->addWidget(lowHz_ = makeHzField("viewLowHz", Tr::tr("Lowest frequency shown"), view_.lowHz));
    band->addWidget(new QLabel("–"));
    band->addWidget(highHz_ = makeHzField("viewHighHz", Tr::tr("Highest frequency shown"), view_.highHz));
    form_->addRow(Tr::tr("Band (Hz)"), band);
    window_ = addChoice("viewWindow", Tr::tr("Window"),
                        Tr::tr("Longer shows pitch more finely; shorter shows timing more finely. The analysis has its "
                               "own window, under Settings."),
                        [this](auto& box) {
                            view_.windowS =
                                box.currentIndex() ? std::optional(box.currentData().toDouble()) : std::nullopt;
                        });
    channel_ = addChoice(
        "viewChannel", Tr::tr("Channel"), Tr::tr("The channel that the spectrogram shows."), [this](auto& box) {
            view_.channel = box.currentIndex() ? std::optional(box.currentData().toInt()) : std::nullopt;
        });
    wholeBand_ = new QCheckBox(Tr::tr("Show all frequencies"));
    describeAtLength(wholeBand_, "viewWholeBand", wholeBand_->text(),
                     Tr::tr("All that the recording holds, ultrasound too, in place of the band that is analysed."));
    connect(wholeBand_, &QCheckBox::clicked, this, [this](bool on) {
        view_.lowHz = on ? std::optional(0.0) : std::nullopt;
        view_.highHz = on ? std::optional(aboveEveryRecordingHz) : std::nullopt;
        request();
    });
    form_->addRow(wholeBand_);
    denoised_ = addSwitch("viewDenoised", Tr::tr("Take out steady noise"),
                          Tr::tr("Shows how far each sound stands above the noise at its frequency."), view_.denoised);
    boxes_ =
        addSwitch("viewBoxes", Tr::tr("Show labels as boxes"),
                  Tr::tr("Outlines the labels of the ticked set on the spectrogram, in figures too."), view_.boxes);
    clock_ =
        addSwitch("viewClock", Tr::tr("Show clock time"),
                  Tr::tr("For recordings whose recorder gave the time, in the file or in its name."), view_.clockTime);
    joined_ = addSwitch("viewJoined", Tr::tr("Join consecutive files"),
                        Tr::tr("Puts the files that one recorder wrote on one timeline. They need clock times, and "
                               "must lie in one folder."),
                        view_.joined);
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

QComboBox* ViewPanel::addChoice(const char* name, const QString& label, const QString& help,
                                const std::function<void(const QComboBox&)>& read)
{
    auto* box = new QComboBox;
    describeAtLength(box, name, label, help);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(16);
    connect(box, &QComboBox::activated, this, [this, box, read] {
        read(*box);
        request();
    });
    form_->addRow(label, box);
    return box;
}

QSlider* ViewPanel::addSlider(const char* name, const QString& label, const QString& help, int& value)
{
    auto* slider = new QSlider(Qt::Horizontal);
    describeAtLength(slider, name, label, help);
    slider->setRange(-Shading::most, Shading::most);
    slider->setSingleStep(2);
    connect(slider, &QSlider::valueChanged, this, [this, &value](int now) {
        if (std::exchange(value, now) != now)
            request();
    });
    form_->addRow(label, slider);
    return slider;
}

QCheckBox* ViewPanel::addSwitch(const char* name, const QString& label, const QString& help, bool& value)
{
    auto* box = new QCheckBox(label);
    describeAtLength(box, name, label, help);
    connect(box, &QCheckBox::clicked, this, [this, &value](bool on) {
        value = on;
        request();
    });
    form_->addRow(box);
    return box;
}

QLineEdit* ViewPanel::makeHzField(const char* name, const QString& label, std::optional<double>& value)
{
    auto* edit = new QLineEdit;
    describeAtLength(edit, name, label,
                     Tr::tr("Leave it empty to follow the analysis. Ctrl and the wheel zoom it too."));
    edit->setAlignment(Qt::AlignRight);
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((\d{1,7}([.,]\d{0,2})?)?)"), edit));
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, &value] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        value = edit->text().isEmpty() ? std::nullopt : std::optional(edit->text().replace(',', '.').toDouble());
        if (view_.highHz && view_.lowHz.value_or(0) >= *view_.highHz) // What was typed last wins.
            (edit == lowHz_ || *view_.highHz == 0 ? view_.highHz : view_.lowHz).reset();
        request();
    });
    return edit;
}

void ViewPanel::listWindows(const Facts& facts)
{
    const int rate = facts.info.sampleRate, used = facts.used.windowSamples;
    window_->clear();
    window_->addItem(view_.windowS ? Tr::tr("Automatic") : Tr::tr("Auto: %1").arg(windowLengthText(used, rate)));
    for (int samples = ViewSettings::shortestWindow; samples <= ViewSettings::longestWindow; samples *= 2) {
        window_->addItem(QString("%1 (%2)").arg(windowLengthText(samples, rate)).arg(samples),
                         static_cast<double>(samples) / rate);
        if (view_.windowS && samples == used)
            window_->setCurrentIndex(window_->count() - 1);
    }
}

void ViewPanel::listChannels(const Facts& facts)
{
    channel_->clear();
    channel_->addItem(Tr::tr("As analysed"));
    for (int channel = 1; channel <= facts.info.channels; ++channel)
        channel_->addItem(QString::number(channel), channel);
    channel_->addItem(Tr::tr("All, mixed"), mixedChannels);
    channel_->setCurrentIndex(view_.channel ? channel_->findData(facts.used.channel) : 0);
    form_->setRowVisible(channel_, facts.info.channels > 1);
}

void ViewPanel::showShadingOnly(const ViewSettings& view)
{
    showShading(view, false);
}

void ViewPanel::showShading(const ViewSettings& view, bool withTheRest)
{
    view_ = view;
    colours_->setCurrentIndex(static_cast<int>(view.shading.map));
    contrast_->setValue(view.shading.contrast);
    brightness_->setValue(view.shading.brightness);
    for (QWidget* control : std::initializer_list<QWidget*>{axis_, lowHz_, highHz_, wholeBand_, window_, channel_,
                                                            denoised_, boxes_, clock_, joined_, lanes_})
        control->setEnabled(withTheRest);
}

void ViewPanel::setView(const ViewSettings& view, const Facts& facts)
{
    showShading(view, true);
    axis_->setCurrentIndex(static_cast<int>(view.scale));
    for (const auto& [edit, chosen, usedHz] :
         {std::tuple(lowHz_, view.lowHz, facts.used.lowHz), {highHz_, view.highHz, facts.used.highHz}}) {
        const QString text = withoutGroups().toString(std::round(usedHz * 10) / 10, 'g', 8);
        edit->setPlaceholderText(text);
        if (!edit->isModified())
            edit->setText(chosen ? text : QString());
    }
    listWindows(facts);
    listChannels(facts);
    wholeBand_->setChecked(view.lowHz == 0 && view.highHz >= facts.info.sampleRate / 2.0);
    denoised_->setChecked(view.denoised);
    boxes_->setChecked(view.boxes);
    const bool joined = view.joined && facts.canJoin;
    joined_->setEnabled(facts.canJoin);
    joined_->setChecked(joined);
    clock_->setEnabled(facts.info.startTime && !joined);
    clock_->setChecked(facts.info.startTime && (view.clockTime || joined));
    lanes_->setLanes(facts.lanes);
}

} // namespace refrain
