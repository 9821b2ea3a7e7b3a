#pragma once

#include "core/base/Matrix.h"

#include <QFile>
#include <QTest>

#include <cstdint>
#include <functional>
#include <memory>

namespace refrain::test {

bool registerTest(const QMetaObject& type, std::function<QObject*()> make);
/// Runs the class that the first argument names, or all; later arguments go to Qt Test.
/// Settings and caches go to a temporary folder.
int runTests(QStringList arguments);

/// A path under the real data beside the checkout (../shared/data), which may be absent.
QString sharedData(const QString& relative);
/// The message of the Error that `action` throws, or an empty string.
QString errorOf(const std::function<void()>& action);

/// Gives a test the column "seed", from 1 to `usual` or over the range in $REFRAIN_SEEDS, such as 100-199.
void addSeedRows(int usual);
/// Standard normal values.
Matrix randomMatrix(Index rows, Index cols, std::uint64_t seed);
float largestDifference(std::span<const float> a, std::span<const float> b);
/// Runs `check` on each instruction set that this processor has, until it fails.
void onEveryInstructionSet(const std::function<void()>& check);

} // namespace refrain::test

#define REFRAIN_TEST(Class)                                                                                            \
    static const bool registered##Class =                                                                              \
        refrain::test::registerTest(Class::staticMetaObject, [] { return std::make_unique<Class>().release(); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                                     \
    } while (false)

#define SKIP_WITHOUT_SHARED_DATA()                                                                                     \
    if (!QFile::exists(refrain::test::sharedData({})))                                                                 \
    QSKIP("../shared/data is absent")
