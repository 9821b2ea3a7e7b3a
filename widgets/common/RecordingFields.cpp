#include "widgets/common/RecordingFields.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

RecordingFields::RecordingFields(QWidget* parent) : QWidget(parent)
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins(6, 4, 4, 4);
    form->setVerticalSpacing(2);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto& [key, label] : {std::pair(QString("singer"), Tr::tr("Singer")),
                                     {"site", Tr::tr("Site")},
                                     {"date", Tr::tr("Date")},
                                     {"population", Tr::tr("Population")}}) {
        auto* edit = edits_[key] = new QLineEdit;
        edit->setObjectName(key);
        edit->setToolTip(Tr::tr("For all the selected recordings"));
        edit->setCompleter(new QCompleter(QStringList(), edit));
        edit->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        connect(edit, &QLineEdit::editingFinished, this, [this, field = key] { commit(field); });
        form->addRow(label, edit);
    }
}

void RecordingFields::commit(const QString& field)
{
    QLineEdit& edit = *edits_[field];
    if (!edit.isModified())
        return;
    edit.setModified(false);
    Q_EMIT changeRequested(QSet<Id>(selected_), field, edit.text().simplified());
}

void RecordingFields::setRecordings(const std::vector<Recording>& all, const QSet<Id>& selected)
{
    const bool sameRecordings = std::exchange(selected_, selected) == selected;
    setEnabled(!selected.isEmpty());
    QSet<QDate> recorderDates;
    for (const Recording& recording : all)
        if (selected.contains(recording.id))
            recorderDates << (recording.info.startTime ? recording.info.startTime->date() : QDate());
    for (const auto& [field, edit] : edits_.asKeyValueRange()) {
        QSet<QString> known, values;
        for (const Recording& recording : all) {
            const QString value = recording.fields[field].toString();
            known << value;
            if (selected.contains(recording.id))
                values << value;
        }
        known.remove({});
        if (auto* model = qobject_cast<QStringListModel*>(edit->completer()->model()))
            model->setStringList(known.values());
        if (!sameRecordings || !edit->isModified())
            edit->setText(values.size() == 1 ? *values.begin() : QString());
        QString hint;
        if (field == "date")
            hint = recorderDates.size() == 1 && recorderDates.begin()->isValid()
                       ? recorderDates.begin()->toString(Qt::ISODate)
                       : Tr::tr("yyyy-mm-dd");
        edit->setPlaceholderText(values.size() > 1 ? Tr::tr("(several)") : hint);
    }
}

} // namespace refrain
