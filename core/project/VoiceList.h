#pragma once
// The setting other_voices: a list such as "20-200:0.064:slow 500-10000:0.001:quick:off". Each entry has a band in
// hertz, a step in seconds and a kind of song, and may be switched off.

#include "core/units/Voice.h"

#include <QString>

#include <vector>

namespace refrain {

struct ListedVoice {
    Voice voice;
    bool isOn = true;

    bool operator==(const ListedVoice&) const = default;
};

/// Reads a list. "none" and "auto" give an empty one, and anything impossible is an Error that says why.
std::vector<ListedVoice> readVoiceList(const QString& text);
QString voiceListText(std::span<const ListedVoice> voices);

} // namespace refrain
