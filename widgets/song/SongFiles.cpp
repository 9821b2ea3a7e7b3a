#include "widgets/song/SongFiles.h"

#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"
#include "widgets/song/SongDrawings.h"

namespace refrain {

QStringList saveSongFiles(const QString& folder, const QString& extension, const SongReport& report,
                          const SongComparison* comparison, const Swatches* swatches)
{
    constexpr qsizetype mostInFigure = 100;
    makeFolder(folder);
    const QDir directory(folder);
    const auto figure = [&](const QString& name) { return directory.filePath(name + '.' + extension); };
    // What an earlier run left must not pass for a result that this run does not have.
    const auto removeStale = [&](const QStringList& names, const QStringList& extensions) {
        for (const QString& name : names)
            for (const QString& stale : extensions)
                removeFile(directory.filePath(name + '.' + stale));
    };
    const QStringList figureExtensions{"pdf", "svg", "png"};
    for (QMap<QString, QByteArray> tables = songTables(report); const auto& [name, table] : tables.asKeyValueRange())
        writeFile(directory.filePath(name), table);
    for (const auto& [sung, name] : {std::pair(Sung::Units, QString("unit")), {Sung::Themes, "theme"}}) {
        if (sung == Sung::Themes && report.themes.empty()) {
            removeStale({"theme-matrix", "theme-diagram"}, figureExtensions);
            continue;
        }
        saveChart(transitionMatrix(report, sung), figure(name + "-matrix"));
        saveDrawing(drawingOf(transitionDiagram(report, sung, swatches)), figure(name + "-diagram"));
    }
    if (!comparison) {
        removeStale({"compared", "similarity", "dendrogram"}, {"csv"});
        removeStale({"similarity", "dendrogram"}, figureExtensions);
        return {};
    }
    const MatrixData similarities = similarityMatrix(*comparison);
    const Drawing::Content dendrogram = drawingOf(dendrogramOf(*comparison));
    writeFile(directory.filePath("compared.csv"), comparedCsv(report.structure, *comparison));
    saveChart(similarities, directory.filePath("similarity.csv"));
    saveDrawing(dendrogram, directory.filePath("dendrogram.csv"));
    saveDrawing(dendrogram, figure("dendrogram"));
    if (similarities.rows.size() > mostInFigure) {
        removeStale({"similarity"}, figureExtensions);
        return {
            Tr::tr("The similarities are in similarity.csv alone: a figure holds at most %1 rows.").arg(mostInFigure)};
    }
    saveChart(similarities, figure("similarity"));
    return {};
}

} // namespace refrain
