#include "core/pipeline/common/FileNames.h"

#include <QRegularExpression>

namespace refrain {

QString safeFileName(const QString& text)
{
    constexpr int mostCharacters = 50; // Of up to 4 bytes, within the 255 that a name may have.
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_]+)"), ends("^-|-$");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString name =
        text.normalized(QString::NormalizationForm_C).left(mostCharacters).replace(unsafe, "-").remove(ends);
    if (name.isEmpty())
        return "unnamed";
    return device.match(name).hasMatch() ? name + '_' : name;
}

QString DistinctNames::take(const QString& wanted)
{
    QString name = wanted;
    for (int& uses = uses_[wanted.toCaseFolded()]; taken_.contains(name.toCaseFolded());)
        name = wanted + '-' + QString::number(++uses + 1);
    taken_ << name.toCaseFolded();
    return name;
}

} // namespace refrain
