// libsndfile 1.2 lands on the wrong sample after some seeks in Ogg Vorbis. libvorbisfile is exact.

#include "core/audio/Decoder.h"
#include "core/audio/Fingerprint.h"
#include "core/text/Text.h"

#include <QFile>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace refrain {
namespace {

class VorbisDecoder : public Decoder {
public:
    explicit VorbisDecoder(const QString& path)
    {
        openForReading(file_, path);
        if (ov_open_callbacks(&file_, &vorbis_, nullptr, 0, {readBytes, seekBytes, nullptr, tellBytes}) != 0)
            failOn(path, Tr::tr("is damaged or is not a sound file (%1)").arg(Tr::tr("no Ogg sound was found")));
        const vorbis_info& format = *ov_info(&vorbis_, 0);
        info = {static_cast<int>(format.rate), format.channels, ov_pcm_total(&vorbis_, -1)};
    }
    ~VorbisDecoder() override { ov_clear(&vorbis_); }

    Index decode(Index firstFrame, Index count, float* out) override
    {
        if (firstFrame != ov_pcm_tell(&vorbis_) && ov_pcm_seek(&vorbis_, firstFrame) != 0)
            return 0;
        Index decoded = 0;
        while (decoded < count) {
            float** channels = nullptr;
            const Index got = ov_read_float(&vorbis_, &channels, static_cast<int>(count - decoded), nullptr);
            // Joined streams may change their format part way.
            const vorbis_info& format = *ov_info(&vorbis_, -1);
            if (got <= 0 || format.channels != info.channels || format.rate != info.sampleRate)
                break;
            for (int channel = 0; channel < format.channels; ++channel)
                for (Index i = 0; i < got; ++i)
                    out[(decoded + i) * format.channels + channel] = channels[channel][i];
            decoded += got;
        }
        return decoded;
    }

    std::uint64_t fingerprint() override { return fingerprintOfBytes(file_.fileName(), vorbis_.dataoffsets[0]); }

private:
    static std::size_t readBytes(void* out, std::size_t size, std::size_t count, void* file)
    {
        const qint64 got = static_cast<QFile*>(file)->read(static_cast<char*>(out), size * count);
        return std::max<qint64>(0, got) / size;
    }
    static int seekBytes(void* file, ogg_int64_t offset, int whence)
    {
        return seekLikeC(*static_cast<QFile*>(file), offset, whence) ? 0 : -1;
    }
    static long tellBytes(void* file) { return static_cast<QFile*>(file)->pos(); }

    QFile file_;
    OggVorbis_File vorbis_{};
};

} // namespace

std::unique_ptr<Decoder> openVorbis(const QString& path)
{
    return std::make_unique<VorbisDecoder>(path);
}

} // namespace refrain
