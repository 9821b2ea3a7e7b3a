#include "widgets/species/SpeciesSettingsDialog.h"

#include "core/base/Error.h"
#include "core/text/Text.h"
#include "widgets/common/FormDialog.h"
#include "widgets/common/SettingsForm.h"

namespace refrain {

std::optional<SpeciesSettings> askForSpeciesSettings(QWidget* parent, SpeciesSettings settings)
{
    FormDialog dialog(parent, "speciesSettingsDialog", Tr::tr("Species settings"),
                      Tr::tr("The next training uses these."));
    auto* form = new SettingsForm(settings.table());
    form->setMinimumHeight(form->widget()->sizeHint().height());
    form->setParameters(settings);
    dialog.addBody(form, 1);
    QMap<QString, QString> refusals; // By setting. A refused value stays in its field, and OK says what is wrong.
    QObject::connect(form, &SettingsForm::changeRequested, &dialog, [&](const QString& name, const QVariant& value) {
        try {
            settings.set(name, value);
            refusals.remove(name);
        } catch (const Error& error) {
            refusals[name] = error.what();
        }
        if (refusals.isEmpty())
            form->setParameters(settings);
    });
    QObject::connect(form, &SettingsForm::resetRequested, &dialog, [&] {
        refusals.clear();
        form->setParameters(settings = {});
    });
    dialog.setCheck([&] {
        form->commitTyping();
        if (!refusals.isEmpty())
            fail(refusals.first());
    });
    const bool accepted = dialog.ask();
    form->disconnect(&dialog); // A field signals as it loses the focus, which may be after `refusals` has gone.
    return accepted ? std::optional(settings) : std::nullopt;
}

} // namespace refrain
