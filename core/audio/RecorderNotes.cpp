#include "core/audio/RecorderNotes.h"

#include "core/audio/AudioFile.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QTimeZone>
#include <QtEndian>

namespace refrain {
namespace {

/// Returns a little-endian number, with zeros for any bytes past the end.
template <class Number>
qint64 fieldAt(const QByteArray& bytes, qint64 offset)
{
    return qFromLittleEndian<Number>(bytes.mid(offset, sizeof(Number)).leftJustified(sizeof(Number), 0).constData());
}

QString textUpToNull(const QByteArray& bytes)
{
    return QString::fromUtf8(bytes.constData());
}

void readInfoList(RecorderNotes& notes, const QByteArray& list)
{
    for (qint64 at = 4; at + 8 <= list.size();) {
        const qint64 size = fieldAt<quint32>(list, at + 4);
        if (list.mid(at, 4) == "ICMT")
            notes.comment += textUpToNull(list.mid(at + 8, size));
        notes.namesSoftware = notes.namesSoftware || list.mid(at, 4) == "ISFT";
        at += 8 + size + size % 2;
    }
}

/// Each field has a 16-bit id and a 32-bit length.
void readWamd(RecorderNotes& notes, const QByteArray& wamd)
{
    constexpr int timestampId = 5, timeExpansionId = 15;
    for (qint64 at = 0; at + 6 <= wamd.size();) {
        const qint64 id = fieldAt<quint16>(wamd, at), size = fieldAt<quint32>(wamd, at + 2);
        if (id == timestampId)
            notes.songMeterTime = textUpToNull(wamd.mid(at + 6, size));
        else if (id == timeExpansionId)
            notes.songMeterExpansion = static_cast<int>(fieldAt<quint16>(wamd, at + 6));
        at += 6 + size;
    }
}

/// EBU Tech 3285 puts the date and the time after 320 bytes of text, and allows several separators within them.
QString timeInBext(const QByteArray& bext)
{
    static const QRegularExpression form(R"(^(\d{4})\D(\d\d)\D(\d\d)(\d\d)\D(\d\d)\D(\d\d)$)");
    QString text = QString::fromLatin1(bext.mid(320, 18));
    return text.contains(form) ? text.replace(form, R"(\1-\2-\3T\4:\5:\6)") : QString();
}

/// The layout is the one that Scripps' Triton reads. Version 2 adds a float for each channel to every part.
void readHarp(RecorderNotes& notes, const QByteArray& harp)
{
    const qint64 version = fieldAt<quint8>(harp, 0), count = fieldAt<quint16>(harp, 36);
    const qint64 added = version == 2 || version == '2' ? 4 * notes.channels : 0;
    const qint64 headBytes = 56 + added, pieceBytes = 32 + added;
    if (notes.frameBytes == 0 || harp.size() < headBytes + count * pieceBytes)
        return;
    notes.pieces.clear();
    const qint64 firstByte = fieldAt<quint32>(harp, headBytes + 8);
    for (qint64 at = headBytes; at < headBytes + count * pieceBytes; at += pieceBytes) {
        const auto byte = [&](int offset) { return static_cast<int>(fieldAt<quint8>(harp, at + offset)); };
        const QTime time(byte(3), byte(4), byte(5), static_cast<int>(fieldAt<quint16>(harp, at + 6)));
        const QDateTime start(QDate(2000 + byte(0), byte(1), byte(2)), time, QTimeZone::utc());
        notes.pieces.push_back({time.isValid() ? start : QDateTime(),
                                (fieldAt<quint32>(harp, at + 8) - firstByte) / notes.frameBytes,
                                fieldAt<quint32>(harp, at + 20)});
    }
}

/// The block holds the encoder's name, a count, and that many "KEY=value" tags. Each text comes after its length.
void readVorbisComments(RecorderNotes& notes, const QByteArray& block)
{
    for (qint64 at = 8 + fieldAt<quint32>(block, 0); at + 4 <= block.size();) {
        const qint64 size = fieldAt<quint32>(block, at);
        const QString tag = QString::fromUtf8(block.mid(at + 4, size));
        const QString key = tag.section('=', 0, 0).toLower(), value = tag.section('=', 1);
        if (key == "comment" || key == "description")
            notes.comment += value;
        else if (key == "guano")
            notes.guano = value;
        else if ((key == "date" || key == "timestamp") && value.contains(':'))
            notes.originationTime = value;
        else if (key == "encoder" || key == "software")
            notes.namesSoftware = true;
        at += 4 + size;
    }
}

} // namespace

bool RecorderNotes::usesChunk(const QByteArray& id)
{
    return QByteArrayList{"fmt ", "LIST", "guan", "wamd", "bext", "harp"}.contains(id);
}

void RecorderNotes::readChunk(const QByteArray& id, const QByteArray& content)
{
    if (id == "fmt ") {
        channels = static_cast<int>(fieldAt<quint16>(content, 2));
        frameBytes = static_cast<int>(fieldAt<quint16>(content, 12));
    } else if (id == "LIST" && content.startsWith("INFO")) {
        readInfoList(*this, content);
    } else if (id == "guan") {
        guano = textUpToNull(content);
    } else if (id == "wamd") {
        readWamd(*this, content);
    } else if (id == "bext") {
        originationTime = timeInBext(content);
    } else if (id == "harp") {
        readHarp(*this, content);
    }
}

void RecorderNotes::readFlac(QIODevice& file)
{
    constexpr int applicationBlock = 2, commentBlock = 4;
    if (!file.seek(0) || file.read(4) != "fLaC")
        return;
    for (bool last = false; !last && !file.atEnd();) {
        const auto header = qFromBigEndian<quint32>(file.read(4).leftJustified(4, '\xff').constData());
        const qint64 type = header >> 24 & 0x7f, size = header & 0xffffff, next = file.pos() + size;
        if (type == commentBlock) {
            readVorbisComments(*this, file.read(size));
        } else if (type == applicationBlock && file.peek(4) == "riff") { // It holds one chunk, with its header.
            const QByteArray block = file.read(size);
            readChunk(block.mid(4, 4), block.mid(12));
        }
        last = header >> 31 != 0 || size == 0xffffff || !file.seek(next);
    }
}

QString RecorderNotes::guanoField(const QString& key) const
{
    for (const QString& line : guano.split('\n'))
        if (line.section(':', 0, 0).trimmed() == key)
            return line.section(':', 1).trimmed();
    return {};
}

int RecorderNotes::timeExpansion(int storedRate) const
{
    const double declared = std::max<double>(guanoField("TE").toDouble(), songMeterExpansion);
    // Some programs give a factor although their header has the true rate already. GUANO's own rate shows that.
    if (declared > 1 && declared <= AudioInfo::mostTimeExpansion && guanoField("Samplerate").toDouble() != storedRate)
        return qRound(declared);
    // A HARP's header may have a lower rate than its pieces, for programs that cannot play theirs.
    if (!pieces.empty() && storedRate > 0 && pieces.front().sampleRate % storedRate == 0)
        return static_cast<int>(
            std::clamp<qint64>(pieces.front().sampleRate / storedRate, 1, AudioInfo::mostTimeExpansion));
    return 1;
}

} // namespace refrain
