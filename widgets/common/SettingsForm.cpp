#include "widgets/common/SettingsForm.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

SettingsForm::SettingsForm(QWidget* parent) : QScrollArea(parent)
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
    std::vector<const Setting*> byStage;
    for (const Setting& parameter : parameterTable().rows)
        byStage.push_back(&parameter);
    std::stable_sort(byStage.begin(), byStage.end(), [](auto* a, auto* b) { return a->group < b->group; });
    for (const Setting* parameter : byStage) {
        if (fields_.empty() || fields_.back().parameter->group != parameter->group) {
            auto* heading = new QLabel("<b>" + parameterTable().groups[parameter->group].toHtmlEscaped() + "</b>");
            heading->setContentsMargins(0, fields_.empty() ? 0 : 6, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
        }
        const QString name =
            parameter->unit.isEmpty() ? parameter->label : parameter->label + " (" + parameter->unit + ')';
        const Field& field = fields_.emplace_back(Field{parameter, new QLabel(name), makeEditor(*parameter)});
        field.label->setWordWrap(true);
        field.label->setBuddy(field.editor);
        field.editor->setObjectName(parameter->name);
        field.editor->setAccessibleName(name);
        const int row = grid->rowCount();
        const bool wide = parameter->kind == Setting::Choice;
        grid->addWidget(field.label, row, 0, 1, wide ? 2 : 1);
        grid->addWidget(field.editor, wide ? row + 1 : row, wide ? 0 : 1, 1, wide ? 2 : 1);
        for (QWidget* widget : {static_cast<QWidget*>(field.label), field.editor})
            widget->setToolTip("<qt>" + parameter->help.toHtmlEscaped() + "</qt>");
    }
    auto* advanced = new QCheckBox(Tr::tr("Show all settings"));
    auto* reset = new QPushButton(Tr::tr("Back to the preset"));
    reset_ = reset;
    connect(advanced, &QCheckBox::toggled, this, &SettingsForm::showAdvanced);
    connect(reset, &QPushButton::clicked, this, &SettingsForm::resetRequested);
    grid->addWidget(advanced, grid->rowCount(), 0, 1, 2);
    grid->addWidget(reset, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    showAdvanced(false);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QWidget* SettingsForm::makeEditor(const Setting& parameter)
{
    if (parameter.kind == Setting::Choice) {
        auto* box = new QComboBox;
        for (const Setting::Option& option : parameter.options)
            box->addItem(option.label, option.name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this,
                [this, box, &parameter] { Q_EMIT changeRequested(parameter.name, box->currentData()); });
        return box;
    }
    auto* edit = new QLineEdit;
    edit->setFixedWidth(edit->fontMetrics().horizontalAdvance("auto: 0.0000") + 8);
    edit->setAlignment(Qt::AlignRight);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, &parameter] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        bool isNumber = false;
        QLocale typed = locale();
        typed.setNumberOptions(QLocale::RejectGroupSeparator);
        const double number = typed.toDouble(edit->text(), &isNumber);
        const bool automatic = parameter.canBeAutomatic && edit->text().trimmed().isEmpty();
        Q_EMIT changeRequested(parameter.name,
                               isNumber ? QVariant(number) : QVariant(automatic ? "auto" : edit->text()));
    });
    return edit;
}

void SettingsForm::setParameters(const Parameters& parameters, const std::optional<Parameters>& used)
{
    QLocale shown = locale();
    shown.setNumberOptions(QLocale::OmitGroupSeparator);
    bool changed = false;
    for (const auto& [parameter, label, editor] : fields_) {
        const QString& name = parameter->name;
        if (auto* box = qobject_cast<QComboBox*>(editor)) {
            box->setCurrentIndex(box->findData(parameters.text(name)));
        } else if (auto* edit = qobject_cast<QLineEdit*>(editor); !edit->isModified()) {
            edit->setText(parameters.isAutomatic(name) ? QString()
                                                       : shown.toString(parameters.value(name).toDouble(), 'g', 10));
            const bool known = used && !used->isAutomatic(name) && parameters.isAutomatic(name);
            if (parameter->canBeAutomatic)
                edit->setPlaceholderText(
                    known ? Tr::tr("auto: %1").arg(shown.toString(used->value(name).toDouble(), 'g', 6))
                          : Tr::tr("auto"));
        }
        QFont font = label->font();
        font.setItalic(parameters.isChanged(name));
        label->setFont(font);
        changed = changed || parameters.isChanged(name);
    }
    reset_->setEnabled(changed);
}

void SettingsForm::setOutdated(bool outdated)
{
    outdated_->setVisible(outdated);
}

void SettingsForm::showAdvanced(bool shown)
{
    for (const Field& field : fields_) {
        field.label->setVisible(shown || !field.parameter->advanced);
        field.editor->setVisible(shown || !field.parameter->advanced);
    }
}

} // namespace refrain
