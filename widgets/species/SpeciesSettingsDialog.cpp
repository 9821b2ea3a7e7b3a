#include "widgets/species/SpeciesSettingsDialog.h"

#include "core/text/Text.h"
#include "widgets/common/FormDialog.h"

#include <QtWidgets>

namespace refrain {
namespace {

struct SpeciesField {
    const Setting* parameter;
    QWidget* editor;
    std::function<QVariant()> value;
};

SpeciesField fieldFor(const Setting& parameter, const QVariant& value)
{
    if (parameter.kind == Setting::Choice) {
        auto* box = new QComboBox;
        for (const Setting::Option& option : parameter.options)
            box->addItem(option.label, option.name);
        box->setCurrentIndex(box->findData(value));
        return {&parameter, box, [box] { return box->currentData(); }};
    }
    // One below the least value stands for "auto".
    auto* box = new QSpinBox;
    const int least = static_cast<int>(parameter.least);
    box->setRange(parameter.canBeAutomatic ? least - 1 : least, static_cast<int>(parameter.most));
    box->setSpecialValueText(parameter.canBeAutomatic ? Tr::tr("auto") : QString());
    box->setSuffix(parameter.unit.isEmpty() ? QString() : ' ' + parameter.unit);
    box->setValue(value == "auto" ? box->minimum() : value.toInt());
    return {&parameter, box, [box, least] { return box->value() < least ? QVariant("auto") : QVariant(box->value()); }};
}

} // namespace

std::optional<SpeciesSettings> askForSpeciesSettings(QWidget* parent, SpeciesSettings settings)
{
    FormDialog dialog(parent, "speciesSettingsDialog", Tr::tr("Species settings"),
                      Tr::tr("The next training uses these."));
    std::vector<SpeciesField> fields;
    fields.reserve(speciesSettingsTable().rows.size());
    for (const Setting& parameter : speciesSettingsTable().rows) {
        QWidget* editor = fields.emplace_back(fieldFor(parameter, settings.value(parameter.name))).editor;
        editor->setToolTip("<qt>" + parameter.help.toHtmlEscaped() + "</qt>");
        dialog.addField(qPrintable("species_" + parameter.name), parameter.label, editor);
    }
    auto* embedding = dialog.findChild<QComboBox*>("species_embedding");
    const auto enableNetwork = [&] {
        for (const SpeciesField& field : fields)
            field.editor->setEnabled(!field.parameter->advanced || embedding->currentData() == "network");
    };
    QObject::connect(embedding, &QComboBox::currentIndexChanged, &dialog, enableNetwork);
    enableNetwork();
    if (!dialog.ask())
        return std::nullopt;
    for (const SpeciesField& field : fields)
        settings.set(field.parameter->name, field.value());
    return settings;
}

} // namespace refrain
