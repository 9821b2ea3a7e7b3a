#include "widgets/units/VoicesPanel.h"

#include "core/text/Text.h"
#include "widgets/common/FormDialog.h"
#include "widgets/style/Controls.h"
#include "widgets/units/Gallery.h"

#include <QtWidgets>

namespace refrain {
namespace {

QString roundNumber(double value)
{
    return QLocale().toString(QString::number(value, 'g', 3).toDouble(), 'g', 6);
}

QString describeVoice(const VoiceSummary& voice)
{
    QStringList lines{
        Tr::tr("%1 to %2 Hz").arg(roundNumber(voice.listed.voice.minHz), roundNumber(voice.listed.voice.maxHz))};
    if (!voice.listed.isOn)
        return lines.front();
    lines << Tr::tr("Units: %L1").arg(voice.units);
    if (voice.units > 0)
        lines << Tr::tr("Usual length: %1 s").arg(roundNumber(voice.typicalUnitS));
    if (voice.units > 0 && !voice.typeNames.isEmpty())
        lines << (voice.typeNames.size() == 1
                      ? Tr::tr("Type %1").arg(voice.typeNames.front())
                      : Tr::tr("Types %1 to %2").arg(voice.typeNames.front(), voice.typeNames.back()));
    return lines.join('\n');
}

} // namespace

VoicesPanel::VoicesPanel(TilePictures pictures, QAction* addVoice)
    : pictures_(std::move(pictures)), cards_(new QVBoxLayout), noiseHeading_(headingLabel({})),
      noises_(new Gallery(pictures_))
{
    auto* list = new QWidget;
    auto* listed = new QVBoxLayout(list);
    listed->setContentsMargins({});
    listed->addLayout(cards_);
    listed->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(list);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* add = new QToolButton;
    add->setDefaultAction(addVoice);

    auto* grid = new QGridLayout(this);
    grid->addWidget(headingLabel(Tr::tr("Voices")), 0, 0);
    grid->addWidget(add, 0, 1);
    grid->addWidget(hintLabel(Tr::tr("A voice is a band and a pace at which sounds recur. Topics and song structure "
                                     "follow the main one. A change here analyses again.")),
                    1, 0, 1, 2, Qt::AlignTop);
    grid->addWidget(scroller, 2, 0, 1, 2);
    grid->addWidget(noiseHeading_, 0, 3);
    grid->addWidget(noises_->makeSizeControl(96), 0, 4);
    grid->addWidget(hintLabel(Tr::tr("These are not among the units. Click one to hear it. If they are your animal's, "
                                     "turn off “Set noise aside” in the analysis settings.")),
                    1, 3, 1, 2, Qt::AlignTop);
    grid->addWidget(noises_, 2, 3, 1, 2);
    grid->setColumnMinimumWidth(2, 8);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(3, 3);
    grid->setRowStretch(2, 1);
    describe(noises_, "setAside", Tr::tr("Sounds set aside as noise"), {});
    connect(noises_, &Gallery::tileChosen, this, [this](Index tile) { Q_EMIT tileChosen(noiseTiles_[tile]); });
}

QWidget* VoicesPanel::makeCard(const VoiceSummary& voice, int index, bool isOnlyOne)
{
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(card);
    const auto named = [index](QWidget* control, const char* name) {
        control->setObjectName(name + QString::number(index + 1));
        return control;
    };
    if (voice.units > 0) {
        Tile tile{.recording = voice.exampleRecording,
                  .stretch = {voice.example.onsetS, voice.example.offsetS},
                  .leastSpanS = 3 * voice.typicalUnitS,
                  .swatch = {0, true},
                  .caption = Tr::tr("Click to hear"),
                  .band = TileBand{voice.listed.voice.minHz, voice.listed.voice.maxHz}};
        auto* picture = new Gallery(pictures_);
        picture->setFrameShape(QFrame::NoFrame);
        picture->setAccessibleName(Tr::tr("A sound of voice %1").arg(index + 1));
        picture->fillWithOneTile();
        picture->setTiles(1, [tile](Index) { return tile; });
        picture->setFixedSize(230, 136);
        connect(picture, &Gallery::tileChosen, this, [this, tile] { Q_EMIT tileChosen(tile); });
        grid->addWidget(named(picture, "voicePicture"), 0, 0, 3, 1);
    }
    auto* on = new QCheckBox((voice.isMain ? Tr::tr("Voice %1 (main)") : Tr::tr("Voice %1")).arg(index + 1));
    on->setChecked(voice.listed.isOn);
    on->setEnabled(!(isOnlyOne && voice.listed.isOn));
    on->setToolTip(Tr::tr("Whether to find this voice's units"));
    auto* adjust = new QPushButton(Tr::tr("Adjust…"));
    auto* lead = new QPushButton(Tr::tr("Make main"));
    lead->setEnabled(!voice.isMain);
    grid->addWidget(named(on, "voiceOn"), 0, 1, 1, 3);
    grid->addWidget(new QLabel(describeVoice(voice)), 1, 1, 1, 3, Qt::AlignTop);
    grid->addWidget(named(adjust, "adjustVoice"), 2, 1);
    grid->addWidget(named(lead, "makeMain"), 2, 2);
    grid->setColumnStretch(3, 1);
    connect(on, &QCheckBox::clicked, this, [this, index](bool checked) { Q_EMIT switched(index, checked); });
    connect(adjust, &QPushButton::clicked, this, [this, index] { Q_EMIT adjustRequested(index); });
    connect(lead, &QPushButton::clicked, this, [this, index] { Q_EMIT madeMain(index); });
    return card;
}

void VoicesPanel::setVoices(std::span<const VoiceSummary> voices)
{
    while (const QLayoutItem* item = cards_->takeAt(0)) {
        item->widget()->setParent(nullptr);
        item->widget()->deleteLater(); // One of its buttons may be the cause of this call.
        delete item;
    }
    const bool isOnlyOne = std::ranges::count_if(voices, [](const VoiceSummary& one) { return one.listed.isOn; }) == 1;
    for (int index = 0; index < std::ssize(voices); ++index)
        cards_->addWidget(makeCard(voices[index], index, isOnlyOne));
}

void VoicesPanel::setNoises(std::vector<Tile> tiles)
{
    noises_->setTiles(0, {});
    noiseTiles_ = std::move(tiles);
    noiseHeading_->setText(noiseTiles_.empty() ? Tr::tr("Nothing was set aside as noise")
                                               : Tr::tr("Set aside as noise: %L1").arg(noiseTiles_.size()));
    noises_->setTiles(std::ssize(noiseTiles_), [this](Index tile) { return noiseTiles_[tile]; });
}

void VoicesPanel::redraw()
{
    for (Gallery* gallery : findChildren<Gallery*>())
        gallery->redraw();
}

void VoicesPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    Q_EMIT shown();
}

std::optional<Voice> askForVoice(QWidget* parent, const Voice& voice)
{
    FormDialog dialog(parent, "voiceDialog", Tr::tr("Adjust the voice"));
    const auto number = [&](const char* name, const QString& label, double value, int decimals, double most,
                            const char* unit) {
        auto* box = dialog.addField(name, label, new QDoubleSpinBox);
        box->setDecimals(decimals);
        box->setMaximum(most);
        box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        box->setSuffix(unit);
        box->setValue(value);
        return box;
    };
    const auto* low = number("voiceLow", Tr::tr("Lowest frequency"), voice.minHz, 0, 500'000, " Hz");
    const auto* high = number("voiceHigh", Tr::tr("Highest frequency"), voice.maxHz, 0, 500'000, " Hz");
    const auto* length =
        number("voiceLength", Tr::tr("Usual length of a sound"), Voice::unitHops * voice.hopS, 3, 100, " s");
    auto* kind = dialog.addField("voiceKind", Tr::tr("Kind of song"), new QComboBox);
    kind->addItems({Tr::tr("Distant, among noise and echoes"), Tr::tr("Close, loud and rapid")});
    kind->setCurrentIndex(static_cast<int>(voice.kind));
    const double shownS = length->value();
    Voice chosen;
    dialog.setCheck([&] {
        chosen = {static_cast<SongKind>(kind->currentIndex()), low->value(), high->value(),
                  length->value() == shownS ? voice.hopS : nearestHopS(length->value() / Voice::unitHops)};
        if (chosen.minHz >= chosen.maxHz)
            fail(Tr::tr("The lowest frequency must be below the highest."));
        readVoiceList(voiceListText(std::array{ListedVoice{chosen}}));
    });
    return dialog.ask() ? std::optional(chosen) : std::nullopt;
}

} // namespace refrain
