#pragma once

#include <QLocale>

namespace refrain {

/// In QSettings: a language code, or nothing for the system's.
constexpr auto languageSetting = "language";

/// Translates Refrain's text, and Qt's own, for the life of the application. Call it before any text is made.
void installLanguage(const QLocale& locale);

} // namespace refrain
