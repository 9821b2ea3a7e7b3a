#pragma once
// What a command of refrain-cli declares. Only main.cpp sees CLI11, which is slow to compile.

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <functional>
#include <vector>

namespace refrain::cli {

struct Option {
    /// An Output is a path to write to, as --out always is. A Picture is an Output for a chart, which needs fonts.
    enum Kind { Flag, Text, Number, Integer, List, Output, Picture };
    QString name; ///< "--out", or in capitals for a positional argument.
    QString help;
    Kind kind = Text;
    bool required = false;
    QStringList choices = {};
};

/// The values that the user gave, by option name.
struct Arguments {
    QMap<QString, QStringList> values;

    bool has(const QString& name) const { return values.contains(name); }
    QStringList list(const QString& name) const { return values.value(name); }
    QString text(const QString& name, const QString& fallback = {}) const { return list(name).value(0, fallback); }
    double number(const QString& name, double fallback) const { return has(name) ? text(name).toDouble() : fallback; }
};

/// A wrong call, which ends with status 2. An Error ends with 1.
struct UsageError {
    QString message;
};

struct Command {
    QString name; ///< "species train" lies in the command "species", which comes earlier and has nothing to run.
    QString help;
    std::vector<Option> options;
    std::function<void(const Arguments&)> run;
    bool draws = false; ///< Needs fonts and widgets, on the offscreen platform.
};

std::vector<Command> allCommands();
/// Runs a command with an OutputGuard on each of its outputs. An output that is one of the command's
/// inputs, a project or a recording is a UsageError.
void runGuarded(const Command& command, const Arguments& arguments);

/// Writes a result to standard output.
void print(const QByteArray& result);
void print(const QJsonObject& result);
/// Writes a line to standard error.
void tell(const QString& message);

} // namespace refrain::cli
