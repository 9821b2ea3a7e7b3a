#pragma once
// The readers that Refrain has of its own, as functions of any bytes. docs/testing.md says how to fuzz them.

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <vector>

namespace refrain::test {

struct FuzzTarget {
    QString name;
    /// Good inputs to start from.
    std::function<QByteArrayList()> seeds;
    /// Reads the input and uses what it holds. It may throw an Error; any other way out is a finding.
    std::function<void(const QByteArray&)> use;
};

std::vector<FuzzTarget> fuzzTargets();
FuzzTarget modelTarget();

/// Ends the program unless it holds.
void insist(bool holds, const char* what);
/// The path of a temporary file with these bytes.
QString scratchFile(const QString& name, const QByteArray& bytes);

} // namespace refrain::test
