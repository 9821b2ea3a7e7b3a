#include "core/project/VoiceList.h"

#include "core/text/Text.h"

#include <QRegularExpression>

namespace refrain {

std::vector<ListedVoice> readVoiceList(const QString& text)
{
    constexpr double highestHz = 500'000, leastCycles = 0.5, mostCycles = 4096;
    constexpr qsizetype mostListed = 16;
    static const QRegularExpression separator("[\\s;,]+");
    static const QRegularExpression entry("^([0-9.]+)-([0-9.]+):([0-9.e-]+):(slow|quick)(:off)?$");
    const QStringList words = text.toLower().split(separator, Qt::SkipEmptyParts);
    std::vector<ListedVoice> voices;
    if (words == QStringList("none") || words == QStringList("auto"))
        return voices;
    if (words.size() > mostListed)
        fail(Tr::tr("There can be at most %1 other voices.").arg(mostListed));
    for (const QString& word : words) {
        const QRegularExpressionMatch parts = entry.match(word);
        const Voice voice{parts.captured(4) == "quick" ? SongKind::Close : SongKind::Distant,
                          parts.captured(1).toDouble(), parts.captured(2).toDouble(), parts.captured(3).toDouble()};
        if (!parts.hasMatch() || voice.minHz >= voice.maxHz || voice.maxHz > highestHz)
            fail(Tr::tr("“%1” is not a voice. Give its band in hertz, its step in seconds, and slow or quick, as in "
                        "500-10000:0.001:quick.")
                     .arg(word));
        if (voice.hopS * voice.maxHz < leastCycles || voice.hopS * voice.maxHz > mostCycles)
            fail(Tr::tr("A voice that reaches %1 Hz needs a step from %2 to %3 s.")
                     .arg(voice.maxHz)
                     .arg(leastCycles / voice.maxHz)
                     .arg(mostCycles / voice.maxHz));
        voices.push_back({voice, parts.captured(5).isEmpty()});
    }
    return voices;
}

QString voiceListText(std::span<const ListedVoice> voices)
{
    QStringList words;
    for (const auto& [voice, isOn] : voices)
        words << QString("%1-%2:%3:%4%5")
                     .arg(voice.minHz, 0, 'g', 8)
                     .arg(voice.maxHz, 0, 'g', 8)
                     .arg(voice.hopS, 0, 'g', 8)
                     .arg(voice.kind == SongKind::Close ? "quick" : "slow", isOn ? "" : ":off");
    return words.isEmpty() ? QString("none") : words.join(' ');
}

} // namespace refrain
