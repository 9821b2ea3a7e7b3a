#include "widgets/common/SettingsForm.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

SettingsForm::SettingsForm(const SettingsTable& table, QWidget* parent) : QScrollArea(parent)
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);
    outdated_ = new QLabel(
        "<b>" + Tr::tr("The results are from other settings. Press Analyse to use these.").toHtmlEscaped() + "</b>");
    outdated_->setObjectName("outdated");
    outdated_->setWordWrap(true);
    grid->addWidget(outdated_, 0, 0, 1, 2);
    outdated_->hide();
    std::vector<const Setting*> byGroup;
    byGroup.reserve(table.rows.size());
    for (const Setting& setting : table.rows)
        byGroup.push_back(&setting);
    std::ranges::stable_sort(byGroup, {}, &Setting::group);
    for (const Setting* setting : byGroup) {
        if (!table.groups.isEmpty() && !headings_.contains(setting->group)) {
            auto* heading = new QLabel("<b>" + table.groups[setting->group].toHtmlEscaped() + "</b>");
            heading->setContentsMargins(0, fields_.empty() ? 0 : 6, 0, 0);
            grid->addWidget(headings_[setting->group] = heading, grid->rowCount(), 0, 1, 2);
        }
        const QString name = setting->unit.isEmpty() ? setting->label : setting->label + " (" + setting->unit + ')';
        const Field& field = fields_.emplace_back(Field{setting, new QLabel(name), makeEditor(*setting)});
        field.label->setWordWrap(true);
        field.label->setBuddy(field.editor);
        field.editor->setObjectName(setting->name);
        field.editor->setAccessibleName(name);
        const int row = grid->rowCount();
        const bool wide = setting->kind == Setting::Choice || setting->kind == Setting::Text;
        grid->addWidget(field.label, row, 0, 1, wide ? 2 : 1);
        grid->addWidget(field.editor, wide ? row + 1 : row, wide ? 0 : 1, 1, wide ? 2 : 1);
        for (QWidget* widget : {static_cast<QWidget*>(field.label), field.editor})
            widget->setToolTip("<qt>" + setting->help.toHtmlEscaped() + "</qt>");
    }
    auto* advanced = new QCheckBox(Tr::tr("Show all settings"));
    auto* reset =
        new QPushButton(table.presets.empty() ? Tr::tr("Back to the defaults") : Tr::tr("Back to the preset"));
    reset->setAutoDefault(false);
    reset_ = reset;
    connect(advanced, &QCheckBox::toggled, this, &SettingsForm::showAdvanced);
    connect(reset, &QPushButton::clicked, this, &SettingsForm::resetRequested);
    grid->addWidget(advanced, grid->rowCount(), 0, 1, 2);
    if (std::ranges::none_of(table.rows, &Setting::advanced))
        advanced->hide();
    grid->addWidget(reset, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    showAdvanced(false);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QWidget* SettingsForm::makeEditor(const Setting& setting)
{
    if (setting.kind == Setting::Choice) {
        auto* box = new QComboBox;
        for (const Setting::Option& option : setting.options)
            box->addItem(option.label, option.name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this,
                [this, box, &setting] { Q_EMIT changeRequested(setting.name, box->currentData()); });
        return box;
    }
    if (setting.kind == Setting::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this,
                [this, &setting](bool on) { Q_EMIT changeRequested(setting.name, on); });
        return box;
    }
    auto* edit = new QLineEdit;
    if (setting.kind != Setting::Text) {
        edit->setFixedWidth(edit->fontMetrics().horizontalAdvance("auto: 0.0000") + 8);
        edit->setAlignment(Qt::AlignRight);
    }
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, &setting] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        if (setting.kind == Setting::Text) {
            Q_EMIT changeRequested(setting.name, edit->text());
            return;
        }
        bool isNumber = false;
        QLocale typed = locale();
        typed.setNumberOptions(QLocale::RejectGroupSeparator);
        const double number = typed.toDouble(edit->text(), &isNumber);
        const bool automatic = setting.canBeAutomatic && edit->text().trimmed().isEmpty();
        Q_EMIT changeRequested(setting.name, isNumber ? QVariant(number) : QVariant(automatic ? "auto" : edit->text()));
    });
    return edit;
}

void SettingsForm::setParameters(const Settings& settings, const std::optional<Settings>& used)
{
    QLocale shown = locale();
    shown.setNumberOptions(QLocale::OmitGroupSeparator);
    bool changed = false;
    for (const auto& [setting, label, editor] : fields_) {
        const QString& name = setting->name;
        if (auto* box = qobject_cast<QComboBox*>(editor)) {
            box->setCurrentIndex(box->findData(settings.text(name)));
        } else if (auto* flag = qobject_cast<QCheckBox*>(editor)) {
            flag->setChecked(settings.value(name).toBool());
        } else if (auto* edit = qobject_cast<QLineEdit*>(editor); !edit->isModified()) {
            const QString number =
                settings.isAutomatic(name) ? QString() : shown.toString(settings.value(name).toDouble(), 'g', 10);
            edit->setText(setting->kind == Setting::Text ? settings.text(name) : number);
            const bool known = used && !used->isAutomatic(name) && settings.isAutomatic(name);
            if (setting->canBeAutomatic)
                edit->setPlaceholderText(
                    known ? Tr::tr("auto: %1").arg(shown.toString(used->value(name).toDouble(), 'g', 6))
                          : Tr::tr("auto"));
        }
        QFont font = label->font();
        font.setItalic(settings.isChanged(name));
        label->setFont(font);
        changed = changed || settings.isChanged(name);
    }
    reset_->setEnabled(changed);
}

void SettingsForm::setOutdated(bool outdated)
{
    outdated_->setVisible(outdated);
}

void SettingsForm::commitTyping()
{
    for (const Field& field : fields_)
        if (auto* edit = qobject_cast<QLineEdit*>(field.editor))
            Q_EMIT edit->editingFinished();
}

void SettingsForm::showAdvanced(bool shown)
{
    QSet<int> groupsShown;
    for (const Field& field : fields_) {
        const bool visible = shown || !field.setting->advanced;
        field.label->setVisible(visible);
        field.editor->setVisible(visible);
        if (visible)
            groupsShown << field.setting->group;
    }
    for (const auto& [group, heading] : headings_.asKeyValueRange())
        heading->setVisible(groupsShown.contains(group));
}

} // namespace refrain
