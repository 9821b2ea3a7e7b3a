#include "widgets/song/SongPanel.h"

#include "core/text/Text.h"
#include "widgets/charts/HeatMap.h"
#include "widgets/common/Placeholder.h"
#include "widgets/common/SettingFields.h"
#include "widgets/song/SongDrawings.h"
#include "widgets/style/Colours.h"
#include "widgets/style/Controls.h"

namespace refrain {
namespace {

template <class Widget>
Widget* songControl(const char* name, const QString& help)
{
    auto* widget = new Widget;
    describe(widget, name, help, help);
    return widget;
}

QLabel* shrinkableLabel(const char* name, const QString& help)
{
    auto* label = songControl<QLabel>(name, help);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QWidget* songColumn(QLayout* controls, std::initializer_list<QWidget*> below)
{
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(6, 5, 6, 4);
    layout->setSpacing(5);
    layout->addLayout(controls);
    for (QWidget* widget : below)
        layout->addWidget(widget, widget == *below.begin() ? 1 : 0);
    return column;
}

} // namespace

SongPanel::SongPanel(QWidget* parent)
    : QSplitter(parent), sources_(songControl<QComboBox>("songSource", Tr::tr("The units to find phrases in"))),
      fields_(new SettingFields(songSettingsTable(), this)),
      themes_(songControl<QTreeWidget>("songThemes", Tr::tr("Click a theme to see and hear it. Click again for the "
                                                            "next time that it is sung."))),
      counts_(shrinkableLabel("songCounts", {})), views_(songControl<QComboBox>("songView", Tr::tr("What to show"))),
      compared_(fields_->addChoice(songKey::compare, "songCompared")),
      measures_(fields_->addChoice(songKey::measure, "songMeasure")), figures_(shrinkableLabel("songFigures", {})),
      notes_(songControl<QPlainTextEdit>("songNotes", Tr::tr("What is left out, or in doubt"))), drawing_(new Drawing),
      matrix_(new HeatMap)
{
    addWidget(makeThemeSide());
    addWidget(makePictureSide());
    setSizes({400, 960});
    setChildrenCollapsible(false);
}

QWidget* SongPanel::makeThemeSide()
{
    auto* propose = songControl<QPushButton>(
        "songPropose", Tr::tr("Find phrases, themes and songs, as lanes that you can edit. Your edits are kept."));
    propose->setText(Tr::tr("Propose"));
    sources_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* controls = new QHBoxLayout;
    controls->addWidget(sources_, 1);
    controls->addWidget(propose);
    controls->addWidget(makeMoreButton());
    counts_->setWordWrap(true);
    themes_->setHeaderLabels({Tr::tr("Theme"), Tr::tr("Phrases"), Tr::tr("Typical phrase")});
    themes_->setRootIsDecorated(false);
    themes_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    connect(sources_, &QComboBox::activated, this, &SongPanel::sourceChosen);
    connect(propose, &QPushButton::clicked, this, &SongPanel::proposalRequested);
    const auto choose = [this] {
        if (themes_->currentItem())
            Q_EMIT themeChosen(themes_->currentIndex().row());
    };
    connect(themes_, &QTreeWidget::itemClicked, this, choose);
    connect(new QShortcut(Qt::Key_Return, themes_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            choose);
    return songColumn(controls, {themes_, counts_});
}

QWidget* SongPanel::makeMoreButton()
{
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    for (QWidget* field : {fields_->addNumber(songKey::gapS, "songGap", 1),
                           fields_->addNumber(songKey::themeSimilarity, "songThemeSimilarity", 0.05),
                           fields_->addNumber(songKey::scale, "songScale", 0.1)})
        rows->addRow(field->accessibleName(), field);

    auto* button = new QPushButton(Tr::tr("More"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [&](const char* name, const QString& text, void (SongPanel::*signal)()) {
        QAction* action = menu->addAction(text, this, signal);
        action->setObjectName(name);
        return action;
    };
    export_ = add("songExport", Tr::tr("Export all tables and figures…"), &SongPanel::exportRequested);
    add("songRemove", Tr::tr("Remove the lanes, with my edits"), &SongPanel::removalRequested);
    menu->addSeparator();
    add("songTranscription", Tr::tr("Open a transcription…"), &SongPanel::transcriptionRequested);
    regroup_ = add("songRegroup", songSettingsTable()[songKey::regroup].label, &SongPanel::sourceChosen);
    regroup_->setCheckable(true);
    menu->addSeparator();
    auto* settingsAction = new QWidgetAction(menu);
    settingsAction->setDefaultWidget(form);
    menu->addAction(settingsAction);
    return button;
}

QWidget* SongPanel::makePictureSide()
{
    views_->addItems({Tr::tr("Theme transitions"), Tr::tr("Unit transitions"), Tr::tr("Similarity")});
    auto* controls = new QHBoxLayout;
    for (QComboBox* box : {views_, compared_, measures_})
        controls->addWidget(box);
    controls->addWidget(figures_, 1);
    auto* both = new QSplitter;
    for (QWidget* picture : std::initializer_list<QWidget*>{drawing_, matrix_}) {
        auto* scroller = new QScrollArea;
        scroller->setWidget(picture);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(NoFrame);
        both->addWidget(scroller);
    }
    matrix_->fitToSize();
    both->setSizes({500, 500});
    both->setChildrenCollapsible(false);
    pictures_ = new Placeholder(both, {});

    const auto fitControls = [this] {
        compared_->setVisible(view() == Similarity);
        measures_->setVisible(view() == Similarity);
    };
    connect(views_, &QComboBox::currentIndexChanged, this, fitControls);
    connect(views_, &QComboBox::currentIndexChanged, this, &SongPanel::viewChanged);
    connect(fields_, &SettingFields::edited, this, [this](const QString& name) {
        if (name == songKey::compare.name)
            Q_EMIT comparedChosen();
        if (name != songKey::gapS.name && name != songKey::themeSimilarity.name)
            Q_EMIT viewChanged();
    });
    connect(drawing_, &Drawing::itemClicked, this, &SongPanel::itemChosen);
    connect(matrix_, &HeatMap::cellClicked, this, [this](int row, int column) {
        Q_EMIT cellChosen(row, matrix_->matrixData().rows[row], matrix_->matrixData().columns[column]);
    });
    notes_->setReadOnly(true);
    notes_->setFrameShape(QFrame::NoFrame);
    notes_->viewport()->setAutoFillBackground(false);
    notes_->document()->setDocumentMargin(2);
    notes_->hide();
    QWidget* side = songColumn(controls, {pictures_, notes_});
    fitControls();
    return side;
}

void SongPanel::setSources(const std::vector<std::pair<Id, QString>>& sources, Id chosen)
{
    sources_->clear();
    for (const auto& [id, name] : sources)
        sources_->addItem(name, id);
    sources_->setCurrentIndex(std::max(sources_->findData(chosen), 0));
    regroup_->setEnabled(sources_->findData(Id{0}) >= 0);
}

void SongPanel::setSettings(const StructureSettings& settings)
{
    fields_->setSettings(settings.appliedTo(fields_->settings()));
}

LaneSettings SongPanel::settings() const
{
    StructureSettings structure = StructureSettings::from(fields_->settings());
    structure.regroup = regroup_->isChecked();
    return {sources_->currentData().toLongLong(), structure};
}

SongPanel::View SongPanel::view() const
{
    return static_cast<View>(views_->currentIndex());
}

void SongPanel::setCompared(ComparisonSettings::Between between)
{
    Settings settings = fields_->settings();
    settings.set(songKey::compare, between);
    fields_->setSettings(settings);
}

ComparisonSettings SongPanel::comparisonSettings() const
{
    return ComparisonSettings::from(fields_->settings());
}

void SongPanel::showThemes(const SongReport* report, const Swatches* swatches)
{
    themes_->clear();
    counts_->clear();
    export_->setEnabled(report);
    reportNotes_ = report ? report->notes : QStringList();
    if (!report)
        return;
    const SongStructure& structure = report->structure;
    for (int t = 0; t < structure.themeNames.size(); ++t) {
        const QString& name = structure.themeNames[t];
        auto* item = new QTreeWidgetItem(
            themes_, {name, locale().toString(qint64{report->themes[t].phrases}),
                      spelledOut(structure.unitsOf(report->themes[t].medianPhrase), structure.typeNames)});
        item->setIcon(0, swatchIcon(swatches ? swatches->ofName(name) : Swatch{t}));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    counts_->setToolTip(
        Tr::tr("A recording counts as a singer of its own until you give its singer under Recordings."));
    counts_->setText(Tr::tr("Singers: %L1   Songs: %L2   Phrases: %L3   Units: %L4")
                         .arg(report->singers.size())
                         .arg(structure.songNames.size())
                         .arg(structure.phrases.size())
                         .arg(report->all.units.total));
}

void SongPanel::showTransitions(const SongReport& report, Sung sung, const Swatches* swatches)
{
    const Transitions& transitions = sung == Sung::Units ? report.all.units : report.all.themes;
    if (transitions.counts.empty())
        return showHint(report.notes.isEmpty() ? Tr::tr("No phrase is repeated, so there are no themes.")
                                               : Tr::tr("There are no themes."));
    showNotes();
    pictures_->setEmpty(false); // First: a scroll area does not follow the size of a hidden widget.
    drawing_->setContent(drawingOf(transitionDiagram(report, sung, swatches)));
    matrix_->setData(transitionMatrix(report, sung));
    figures_->setText(Tr::tr("Repertoire: %L1   Entropy: %L2 bits, or %L3 given the one before")
                          .arg(transitions.counts.size())
                          .arg(transitions.firstOrderBits(), 0, 'f', 2)
                          .arg(transitions.secondOrderBits(), 0, 'f', 2));
}

void SongPanel::showComparison(const SongComparison& comparison)
{
    showNotes(comparison.notes);
    pictures_->setEmpty(false);
    drawing_->setContent(drawingOf(dendrogramOf(comparison)));
    matrix_->setData(similarityMatrix(comparison));
    const double correlation = comparison.tree.copheneticCorrelation;
    figures_->setText(std::isnan(correlation) ? QString()
                                              : Tr::tr("Cophenetic correlation: %L1").arg(correlation, 0, 'f', 2));
}

void SongPanel::showHint(const QString& hint)
{
    showNotes();
    figures_->clear();
    pictures_->setHint(hint);
    pictures_->setEmpty(true);
}

void SongPanel::showNotes(const QStringList& more)
{
    const QStringList notes = reportNotes_ + more;
    notes_->setPlainText(notes.join('\n'));
    notes_->setFixedHeight(fontMetrics().lineSpacing() * (notes.size() > 1 ? 3 : 2) + 8);
    notes_->setVisible(!notes.isEmpty());
}

void SongPanel::showEvent(QShowEvent* event)
{
    QSplitter::showEvent(event);
    Q_EMIT shown();
}

} // namespace refrain
