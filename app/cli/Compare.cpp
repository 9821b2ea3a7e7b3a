#include "app/cli/Options.h"
#include "app/cli/TableOptions.h"
#include "core/labels/Labelling.h"
#include "core/pipeline/labels/Comparison.h"
#include "core/text/Text.h"

#include <QScopeGuard>

namespace refrain::cli {
namespace {

std::vector<LabelledTwice> readBothSides(const Arguments& arguments)
{
    QStringList warnings;
    // The warnings are also printed before a failure, which they may explain.
    const auto report = qScopeGuard([&] { std::ranges::for_each(warnings, tell); });
    const Labelling a =
        readLabelling(arguments.text("A"), arguments.text("--use-a"), warnings, tableOptions(arguments, "-a"));
    const Labelling b =
        readLabelling(arguments.text("B"), arguments.text("--use-b"), warnings, tableOptions(arguments, "-b"));
    warnings << a.readings << b.readings;
    return pairRecordings(a, b, arguments.has("--shared-recordings"), warnings);
}

void printAgreement(const Arguments& arguments)
{
    const NameMerges asked = parseNameMerges(arguments.list("--merge"));
    const std::vector<LabelledTwice> recordings = readBothSides(arguments);
    NameMerges merges = arguments.has("--merge-doubtful") ? doubtfulNames(recordings) : NameMerges();
    merges.insert(asked);
    const Agreement agreement = compareLabellings(recordings, merges);
    if (arguments.has("--confusion"))
        writeFile(arguments.text("--confusion"), confusionCsv(agreement));
    QJsonObject result = agreementJson(agreement);
    result["recordings"] = qint64{std::ssize(recordings)};
    print(result);
}

} // namespace

Command compareCommand()
{
    return {"compare", Tr::tr("Print how well two labellings agree, as JSON."),
            withTableOptions(
                {{"A", Tr::tr("The reference: a label file, or a folder of recordings with labels beside them."),
                  Option::Text, true},
                 {"B", Tr::tr("The labelling to judge, given in the same way."), Option::Text, true},
                 {"--confusion", Tr::tr("Write the confusion matrix to this CSV file."), Option::Output},
                 mergeOption(),
                 mergeDoubtfulOption(),
                 {"--shared-recordings", Tr::tr("Leave out recordings that only one side mentions."), Option::Flag},
                 {"--use-a",
                  Tr::tr("A's label column or tier. For a folder, what follows the stem in its label files' names.")},
                 {"--use-b", Tr::tr("The same for B.")}},
                {"-a", "-b"}),
            printAgreement};
}

} // namespace refrain::cli
