#include "widgets/song/SongFiles.h"

#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"
#include "widgets/song/SongDrawings.h"

namespace refrain {

QStringList saveSongFiles(const QString& folder, const QString& ending, const SongReport& report,
                          const SongComparison* comparison, const Swatches* swatches)
{
    constexpr qsizetype mostInFigure = 100;
    makeFolder(folder);
    const QDir directory(folder);
    const auto figure = [&](const QString& name) { return directory.filePath(name + '.' + ending); };
    for (QMap<QString, QByteArray> tables = songTables(report); const auto& [name, table] : tables.asKeyValueRange())
        writeFile(directory.filePath(name), table);
    for (const auto& [sung, name] : {std::pair(Sung::Units, QString("unit")), {Sung::Themes, "theme"}}) {
        saveChart(transitionMatrix(report, sung), figure(name + "-matrix"));
        saveDrawing(drawingOf(transitionDiagram(report, sung, swatches)), figure(name + "-diagram"));
    }
    // What an earlier run left here must not pass for this one's.
    for (const QString& path : {directory.filePath("compared.csv"), directory.filePath("similarity.csv"),
                                directory.filePath("dendrogram.csv"), figure("similarity"), figure("dendrogram")})
        QFile::remove(path);
    if (!comparison)
        return {};
    const MatrixData similarities = similarityMatrix(*comparison);
    const Drawing::Content dendrogram = drawingOf(dendrogramOf(*comparison));
    writeFile(directory.filePath("compared.csv"), comparedCsv(report.structure, *comparison));
    saveChart(similarities, directory.filePath("similarity.csv"));
    saveDrawing(dendrogram, directory.filePath("dendrogram.csv"));
    saveDrawing(dendrogram, figure("dendrogram"));
    if (similarities.rows.size() > mostInFigure)
        return {
            Tr::tr("The similarities are in similarity.csv alone: a figure holds at most %1 rows.").arg(mostInFigure)};
    saveChart(similarities, figure("similarity"));
    return {};
}

} // namespace refrain
