// The formats that libsndfile lacks, such as M4A, AAC and WavPack, and the sound of videos.

#include "core/audio/Decoder.h"
#include "core/audio/Ffmpeg.h"
#include "core/audio/Fingerprint.h"
#include "core/base/Error.h"

#include <QFile>

#include <cmath>

namespace refrain {
namespace {

/// A container, read through a QFile alone. FFmpeg may open no other file and no address, whatever the file says.
class Demuxer {
public:
    Demuxer(const Ffmpeg& av, const QString& path) : av_(av)
    {
        constexpr int bufferBytes = 1 << 16;
        openForReading(file_, path);
        io_ = av_.avio_alloc_context(static_cast<unsigned char*>(av_.av_malloc(bufferBytes)), bufferBytes, 0, &file_,
                                     readBytes, nullptr, seekBytes);
        format = av_.avformat_alloc_context();
        format->pb = io_;
        AVDictionary* options = nullptr;
        av_.av_dict_set(&options, "protocol_whitelist", "none", 0);
        av_.av_dict_set(&options, "format_whitelist", "mov,aac,wv,matroska,asf,ape,tta,amr,caf,avi", 0);
        if (av_.avformat_open_input(&format, "", nullptr, &options) == 0 &&
            av_.avformat_find_stream_info(format, nullptr) >= 0)
            if (const int index = av_.av_find_best_stream(format, AVMEDIA_TYPE_AUDIO, -1, -1, &codec, 0); index >= 0)
                stream = format->streams[index];
        av_.av_dict_free(&options);
        for (unsigned i = 0; stream && i < format->nb_streams; ++i)
            if (format->streams[i] != stream)
                format->streams[i]->discard = AVDISCARD_ALL;
    }
    ~Demuxer()
    {
        av_.av_packet_free(&packet);
        av_.avformat_close_input(&format);
        av_.av_free(io_->buffer);
        av_.avio_context_free(&io_);
    }
    Q_DISABLE_COPY_MOVE(Demuxer)

    /// Reads the sound's next packet, and returns whether there is one.
    bool next()
    {
        for (av_.av_packet_unref(packet); av_.av_read_frame(format, packet) >= 0; av_.av_packet_unref(packet))
            if (packet->stream_index == stream->index)
                return true;
        return false;
    }

private:
    static int readBytes(void* file, std::uint8_t* out, int count)
    {
        const qint64 got = static_cast<QFile*>(file)->read(reinterpret_cast<char*>(out), count);
        return got > 0 ? static_cast<int>(got) : AVERROR_EOF;
    }
    static std::int64_t seekBytes(void* handle, std::int64_t offset, int whence)
    {
        QFile& file = *static_cast<QFile*>(handle);
        if (whence == AVSEEK_SIZE)
            return file.size();
        return seekLikeC(file, offset, whence & ~AVSEEK_FORCE) ? file.pos() : -1;
    }

    const Ffmpeg& av_;
    QFile file_;
    AVIOContext* io_ = nullptr;

public:
    AVFormatContext* format = nullptr;
    AVStream* stream = nullptr; ///< Null if the file has no sound that FFmpeg can decode.
    const AVCodec* codec = nullptr;
    AVPacket* packet = av_.av_packet_alloc();
};

template <class Sample>
void interleave(const AVFrame& frame, bool isPlanar, float zero, float scale, float* out)
{
    const Index channels = frame.ch_layout.nb_channels, step = isPlanar ? 1 : channels;
    for (Index channel = 0; channel < channels; ++channel) {
        const Sample* samples =
            reinterpret_cast<const Sample*>(frame.extended_data[isPlanar ? channel : 0]) + (isPlanar ? 0 : channel);
        for (Index i = 0; i < frame.nb_samples; ++i)
            out[i * channels + channel] = (static_cast<float>(samples[i * step]) - zero) * scale;
    }
}

class FfmpegDecoder : public Decoder {
public:
    FfmpegDecoder(const Ffmpeg& av, QString path) : av_(av), path_(std::move(path)) {}
    ~FfmpegDecoder() override
    {
        av_.av_frame_free(&frame_);
        av_.avcodec_free_context(&codec_);
    }
    Q_DISABLE_COPY_MOVE(FfmpegDecoder)

    /// Returns whether the file holds any sound.
    bool open()
    {
        if (!restart() || !receive())
            return false;
        info = {frame_->sample_rate, frame_->ch_layout.nb_channels};
        if (!info.isWithinLimits())
            return false;
        origin_ = frame_->best_effort_timestamp == AV_NOPTS_VALUE ? 0 : frame_->best_effort_timestamp;
        opensQuickly = false;
        storesFloats = true;
        if (const AVDictionaryEntry* comment = av_.av_dict_get(input_->format->metadata, "comment", nullptr, 0))
            notes.comment = QString::fromUtf8(comment->value);
        notes.namesSoftware = true;
        measureLength();
        return true;
    }

    Index decode(Index firstFrame, Index count, float* out) override
    {
        if ((firstFrame < blockStart_ || firstFrame > blockEnd()) && !seek(firstFrame))
            return 0;
        for (Index at = firstFrame; at < firstFrame + count;) {
            while (blockEnd() <= at)
                if (!nextBlock())
                    return at - firstFrame;
            // The timestamps leave a hole where a packet was dropped or damaged.
            const Index hole = std::clamp<Index>(blockStart_ - at, 0, firstFrame + count - at);
            std::fill_n(out + (at - firstFrame) * info.channels, hole * info.channels, 0.0F);
            at += hole;
            const Index frames = std::min(blockEnd(), firstFrame + count) - at;
            if (frames > 0)
                std::copy_n(&block_[(at - blockStart_) * info.channels], frames * info.channels,
                            out + (at - firstFrame) * info.channels);
            at += frames;
        }
        return count;
    }

    std::uint64_t fingerprint() override { return isLossless_ ? fingerprintOfSamples(*this) : packetsHash_; }

private:
    Index blockEnd() const { return blockStart_ + std::ssize(block_) / info.channels; }
    double framesPerTick() const { return av_q2d(input_->stream->time_base) * info.sampleRate; }
    Index frameOfTicks(double ticks) const { return std::llround(std::clamp(ticks * framesPerTick(), -1e15, 1e15)); }
    Index frameAt(std::int64_t timestamp) const
    {
        return frameOfTicks(static_cast<double>(timestamp) - static_cast<double>(origin_));
    }

    /// Reads every packet, which also gives FFmpeg an index, and then decodes the last ones. A header may only
    /// estimate the length, or promise more than a cut-off file has.
    void measureLength()
    {
        const AVStream& stream = *input_->stream;
        const bool isDeclared = stream.duration != AV_NOPTS_VALUE &&
                                input_->format->duration_estimation_method == AVFMT_DURATION_FROM_STREAM;
        const Index declared = isDeclared ? frameOfTicks(static_cast<double>(stream.duration)) : 0;
        const bool isMp4 = QByteArray(input_->format->iformat->name).startsWith("mov");
        const AVCodecDescriptor* codec = av_.avcodec_descriptor_get(stream.codecpar->codec_id);
        isLossless_ = codec && (codec->props & AV_CODEC_PROP_LOSSLESS) != 0;
        Index last = 0;
        while (input_->next()) {
            const AVPacket& packet = *input_->packet;
            packetsHash_ =
                extendHash(packetsHash_, {reinterpret_cast<const char*>(packet.data), std::size_t(packet.size)});
            last = packet.pts == AV_NOPTS_VALUE ? last : std::max(last, frameAt(packet.pts));
        }
        isDamaged_ = false;
        if (seek(std::max<Index>(last - 1, 0)))
            while (nextBlock()) {
            }
        info.frames = blockEnd();
        if (isMp4 && declared > 0) // AAC fills up its last frame, and the container knows by how much.
            info.frames = std::min(info.frames, declared);
        if (isDamaged_ || declared - info.frames > info.sampleRate / 10)
            noteCutOff();
    }

    /// Opens the file again, which is the only sure way back to its first sample.
    bool restart()
    {
        input_.emplace(av_, path_);
        block_.clear();
        blockStart_ = 0;
        return input_->stream && openCodec();
    }

    /// Makes a new decoder, so that what follows a seek does not depend on what was read before it.
    bool openCodec()
    {
        av_.avcodec_free_context(&codec_);
        codec_ = av_.avcodec_alloc_context3(input_->codec);
        codec_->pkt_timebase = input_->stream->time_base;
        return av_.avcodec_parameters_to_context(codec_, input_->stream->codecpar) >= 0 &&
               av_.avcodec_open2(codec_, input_->codec, nullptr) == 0;
    }

    /// Goes to a block at or before this frame, early enough for a lossy decoder to settle.
    bool seek(Index frame)
    {
        const Index from = frame - std::max(info.sampleRate / 4, 8192);
        if (from <= 0)
            return restart();
        const std::int64_t timestamp = origin_ + std::llround(static_cast<double>(from) / framesPerTick());
        block_.clear();
        blockStart_ = unknownFrame;
        const bool arrived =
            input_->stream &&
            av_.av_seek_frame(input_->format, input_->stream->index, timestamp, AVSEEK_FLAG_BACKWARD) >= 0 &&
            openCodec() && nextBlock() && blockStart_ != unknownFrame && blockStart_ <= frame;
        return arrived || restart();
    }

    /// Decodes into frame_, passing over damaged packets. Returns false at the end.
    bool receive()
    {
        for (bool isDrained = false; input_->stream;) {
            const int status = av_.avcodec_receive_frame(codec_, frame_);
            if (status == 0)
                return true;
            if (status == AVERROR_EOF || isDrained)
                break;
            isDrained = !input_->next();
            const int sent = av_.avcodec_send_packet(codec_, isDrained ? nullptr : input_->packet);
            isDamaged_ = isDamaged_ || status != AVERROR(EAGAIN) || (sent < 0 && !isDrained);
        }
        return false;
    }

    bool nextBlock()
    {
        // Joined streams may change their format part way.
        if (!receive() || frame_->sample_rate != info.sampleRate || frame_->ch_layout.nb_channels != info.channels)
            return false;
        // Some containers round their timestamps, so counting is more exact unless the two disagree widely.
        blockStart_ = blockEnd();
        if (const std::int64_t timestamp = frame_->best_effort_timestamp;
            timestamp != AV_NOPTS_VALUE && std::abs(frameAt(timestamp) - blockStart_) > info.sampleRate / 100)
            blockStart_ = frameAt(timestamp);
        block_.resize(Index(frame_->nb_samples) * info.channels);
        const auto format = static_cast<AVSampleFormat>(frame_->format);
        const AVSampleFormat packed = av_.av_get_packed_sample_fmt(format);
        switch (const bool isPlanar = packed != format; packed) {
        case AV_SAMPLE_FMT_U8:
            interleave<std::uint8_t>(*frame_, isPlanar, 128, 0x1p-7F, block_.data());
            return true;
        case AV_SAMPLE_FMT_S16:
            interleave<std::int16_t>(*frame_, isPlanar, 0, 0x1p-15F, block_.data());
            return true;
        case AV_SAMPLE_FMT_S32:
            interleave<std::int32_t>(*frame_, isPlanar, 0, 0x1p-31F, block_.data());
            return true;
        case AV_SAMPLE_FMT_FLT:
            interleave<float>(*frame_, isPlanar, 0, 1, block_.data());
            return true;
        case AV_SAMPLE_FMT_DBL:
            interleave<double>(*frame_, isPlanar, 0, 1, block_.data());
            return true;
        default:
            block_.clear();
            return false;
        }
    }

    static constexpr Index unknownFrame = -(Index(1) << 60);

    const Ffmpeg& av_;
    const QString path_;
    std::optional<Demuxer> input_;
    AVCodecContext* codec_ = nullptr;
    AVFrame* frame_ = av_.av_frame_alloc();
    std::int64_t origin_ = 0; ///< The timestamp of the first sample.
    Buffer<float> block_;     ///< The frames that were decoded last, interleaved.
    Index blockStart_ = 0;
    std::uint64_t packetsHash_ = 1;
    bool isLossless_ = false;
    bool isDamaged_ = false; ///< Whether a packet could not be decoded.
};

} // namespace

std::unique_ptr<Decoder> openWithFfmpeg(const QString& path)
{
    std::unique_ptr<FfmpegDecoder> decoder;
    try {
        decoder = std::make_unique<FfmpegDecoder>(Ffmpeg::get(), path);
    } catch (const Error& error) {
        failOn(path, error.what());
    }
    return decoder->open() ? std::move(decoder) : nullptr;
}

} // namespace refrain
