#include "core/pipeline/common/Demo.h"

#include "core/audio/WavWriter.h"
#include "core/demo/DemoSong.h"
#include "core/labels/LabelFile.h"
#include "core/text/Text.h"

#include <QDir>

namespace refrain {

QString writeDemo(const QString& folder, std::uint64_t seed, const Task& task)
{
    makeFolder(folder);
    const DemoSong song = DemoSong::synthesise(seed, task);
    const QString stem = QDir(folder).absoluteFilePath("synthetic-song" + (seed ? '-' + QString::number(seed) : ""));
    LabelTable table{.extraColumns = {"Phrase", "Theme"}};
    for (const DemoSong::Unit& unit : song.units)
        table.rows.push_back({{},
                              {unit.onsetS,
                               unit.offsetS,
                               QString::fromStdString(unit.name),
                               unit.lowHz,
                               unit.highHz,
                               {QString::number(unit.phrase), QString(unit.theme)}}});
    writeWav(stem + ".wav", song.samples, DemoSong::sampleRate);
    writeFile(stem + ".Table.1.selections.txt", writeLabels(table, LabelFormat::Raven));
    return stem + ".wav";
}

} // namespace refrain
