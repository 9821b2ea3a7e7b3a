#include "core/features/SpectrumKernels.h"

#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/SpectrumKernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;

/// Calls body(tag, i) over whole vectors, then over the remainder one lane at a time.
template <class Body>
HWY_INLINE void forEachVector(Index count, Body body)
{
    const Index lanes = hn::Lanes(Floats());
    Index i = 0;
    for (; i + lanes <= count; i += lanes)
        body(Floats(), i);
    for (; i < count; ++i)
        body(hn::CappedTag<float, 1>(), i);
}

void windowPairKernel(const float* HWY_RESTRICT first, const float* HWY_RESTRICT second, float offset,
                      std::span<const float> window, float* HWY_RESTRICT out)
{
    // A plain loop, which the compiler vectorises for each instruction set.
    for (std::size_t i = 0; i < window.size(); ++i) {
        out[2 * i] = (first[i] - offset) * window[i];
        out[2 * i + 1] = (second[i] - offset) * window[i];
    }
}

// With Z the transform of a + ib and M the conjugate of Z[size - k]: 2 A[k] = Z[k] + M and 2i B[k] = Z[k] - M.
void splitPairKernel(float* transform, Index size, float* first, float* second)
{
    std::copy_n(transform, 2, transform + 2 * size);
    Index k = 0;
#if HWY_TARGET != HWY_SCALAR
    const Floats d;
    const Index lanes = hn::Lanes(d);
    const auto quarter = hn::Set(d, 0.25F);
    for (; k + lanes <= size / 2 + 1; k += lanes) {
        const float* mirror = transform + 2 * (size - k - lanes + 1);
        const auto z0 = hn::LoadU(d, transform + 2 * k), z1 = hn::LoadU(d, transform + 2 * k + lanes);
        const auto m0 = hn::Reverse(d, hn::LoadU(d, mirror + lanes)), m1 = hn::Reverse(d, hn::LoadU(d, mirror));
        const auto re = hn::ConcatEven(d, z1, z0), im = hn::ConcatOdd(d, z1, z0);
        const auto mirrorRe = hn::ConcatOdd(d, m1, m0), mirrorIm = hn::ConcatEven(d, m1, m0);
        const auto aRe = hn::Add(re, mirrorRe), aIm = hn::Sub(im, mirrorIm);
        const auto bRe = hn::Add(im, mirrorIm), bIm = hn::Sub(re, mirrorRe);
        hn::StoreU(hn::Mul(quarter, hn::MulAdd(aRe, aRe, hn::Mul(aIm, aIm))), d, first + k);
        hn::StoreU(hn::Mul(quarter, hn::MulAdd(bRe, bRe, hn::Mul(bIm, bIm))), d, second + k);
    }
#endif
    for (; k <= size / 2; ++k) {
        const float* z = transform + 2 * k;
        const float* m = transform + 2 * (size - k);
        first[k] = ((z[0] + m[0]) * (z[0] + m[0]) + (z[1] - m[1]) * (z[1] - m[1])) / 4;
        second[k] = ((z[1] + m[1]) * (z[1] + m[1]) + (z[0] - m[0]) * (z[0] - m[0])) / 4;
    }
}

void decibelKernel(std::span<float> values, float referencePower, float floorPower)
{
    const float referenceDb = 10 * std::log10(referencePower);
    forEachVector(std::ssize(values), [&](auto d, Index i) HWY_ATTR {
        const auto logarithm = hn::Log(d, hn::Max(hn::LoadU(d, &values[i]), hn::Set(d, floorPower)));
        const auto decibelsPerNeper = hn::Set(d, 10 * std::numbers::log10e_v<float>);
        hn::StoreU(hn::MulSub(logarithm, decibelsPerNeper, hn::Set(d, referenceDb)), d, &values[i]);
    });
}

float greatestKernel(std::span<const float> values, float atLeast)
{
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    auto even = hn::Set(d, atLeast), odd = even;
    std::size_t i = 0;
    for (; i + 2 * lanes <= values.size(); i += 2 * lanes) {
        even = hn::Max(even, hn::LoadU(d, &values[i]));
        odd = hn::Max(odd, hn::LoadU(d, &values[i + lanes]));
    }
    float result = hn::GetLane(hn::MaxOfLanes(d, hn::Max(even, odd)));
    for (; i < values.size(); ++i)
        result = std::max(result, values[i]);
    return result;
}

void convolveKernel(const float* in, Index stride, std::span<const float> taps, std::span<float> out)
{
    const Floats d;
    const Index lanes = hn::Lanes(d);
    Index done = 0;
    for (; done + 4 * lanes <= std::ssize(out); done += 4 * lanes) {
        auto a = hn::Zero(d), b = a, c = a, e = a;
        const float* source = in + done;
        for (const float tap : taps) {
            const auto weight = hn::Set(d, tap);
            a = hn::MulAdd(weight, hn::LoadU(d, source), a);
            b = hn::MulAdd(weight, hn::LoadU(d, source + lanes), b);
            c = hn::MulAdd(weight, hn::LoadU(d, source + 2 * lanes), c);
            e = hn::MulAdd(weight, hn::LoadU(d, source + 3 * lanes), e);
            source += stride;
        }
        hn::StoreU(a, d, &out[done]);
        hn::StoreU(b, d, &out[done + lanes]);
        hn::StoreU(c, d, &out[done + 2 * lanes]);
        hn::StoreU(e, d, &out[done + 3 * lanes]);
    }
    forEachVector(std::ssize(out) - done, [&](auto tag, Index i) HWY_ATTR {
        auto sum = hn::Zero(tag);
        for (Index t = 0; t < std::ssize(taps); ++t)
            sum = hn::MulAdd(hn::Set(tag, taps[t]), hn::LoadU(tag, in + done + i + t * stride), sum);
        hn::StoreU(sum, tag, &out[done + i]);
    });
}

float weightedSumKernel(std::span<const float> weights, const float* values)
{
    const Floats d;
    const Index lanes = hn::Lanes(d), count = std::ssize(weights);
    auto even = hn::Zero(d), odd = even, third = even, fourth = even;
    Index i = 0;
    for (; i + 4 * lanes <= count; i += 4 * lanes) {
        even = hn::MulAdd(hn::LoadU(d, &weights[i]), hn::LoadU(d, values + i), even);
        odd = hn::MulAdd(hn::LoadU(d, &weights[i + lanes]), hn::LoadU(d, values + i + lanes), odd);
        third = hn::MulAdd(hn::LoadU(d, &weights[i + 2 * lanes]), hn::LoadU(d, values + i + 2 * lanes), third);
        fourth = hn::MulAdd(hn::LoadU(d, &weights[i + 3 * lanes]), hn::LoadU(d, values + i + 3 * lanes), fourth);
    }
    for (; i + lanes <= count; i += lanes)
        even = hn::MulAdd(hn::LoadU(d, &weights[i]), hn::LoadU(d, values + i), even);
    float rest = 0;
    for (; i < count; ++i)
        rest += weights[i] * values[i];
    return rest + hn::GetLane(hn::SumOfLanes(d, hn::Add(hn::Add(even, odd), hn::Add(third, fourth))));
}

void shiftAndScaleKernel(std::span<float> values, float offset, float scale)
{
    for (float& value : values)
        value = (value - offset) * scale;
}

Moments momentsKernel(std::span<const float> values, float pivot)
{
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    const std::size_t block = 64 * lanes; // Short enough for float sums to stay accurate.
    Moments result;
    auto least = hn::Set(d, result.least), most = hn::Set(d, result.most);
    std::size_t i = 0;
    for (; i + block <= values.size(); i += block) {
        auto sum = hn::Zero(d), squares = sum;
        for (std::size_t j = i; j < i + block; j += 2 * lanes) {
            const auto a = hn::Sub(hn::LoadU(d, &values[j]), hn::Set(d, pivot));
            const auto b = hn::Sub(hn::LoadU(d, &values[j + lanes]), hn::Set(d, pivot));
            least = hn::Min(least, hn::Min(a, b));
            most = hn::Max(most, hn::Max(a, b));
            sum = hn::Add(sum, hn::Add(a, b));
            squares = hn::Add(squares, hn::MulAdd(a, a, hn::Mul(b, b)));
        }
        result.sum += hn::GetLane(hn::SumOfLanes(d, sum));
        result.squares += hn::GetLane(hn::SumOfLanes(d, squares));
    }
    result.least = hn::GetLane(hn::MinOfLanes(d, least));
    result.most = hn::GetLane(hn::MaxOfLanes(d, most));
    for (; i < values.size(); ++i) {
        const float value = values[i] - pivot;
        result.least = std::min(result.least, value);
        result.most = std::max(result.most, value);
        result.sum += value;
        result.squares += value * value;
    }
    return result;
}

} // namespace refrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain {

HWY_EXPORT(windowPairKernel);
HWY_EXPORT(splitPairKernel);
HWY_EXPORT(decibelKernel);
HWY_EXPORT(greatestKernel);
HWY_EXPORT(convolveKernel);
HWY_EXPORT(weightedSumKernel);
HWY_EXPORT(shiftAndScaleKernel);
HWY_EXPORT(momentsKernel);

void windowPair(const float* first, const float* second, float offset, std::span<const float> window, float* out)
{
    HWY_DYNAMIC_DISPATCH(windowPairKernel)(first, second, offset, window, out);
}

void splitPairPower(float* transform, Index size, float* first, float* second)
{
    HWY_DYNAMIC_DISPATCH(splitPairKernel)(transform, size, first, second);
}

void powerToDecibels(std::span<float> values, float referencePower, float floorPower)
{
    HWY_DYNAMIC_DISPATCH(decibelKernel)(values, referencePower, floorPower);
}

float greatest(std::span<const float> values, float atLeast)
{
    return HWY_DYNAMIC_DISPATCH(greatestKernel)(values, atLeast);
}

void convolve(const float* in, Index stride, std::span<const float> taps, std::span<float> out)
{
    HWY_DYNAMIC_DISPATCH(convolveKernel)(in, stride, taps, out);
}

float weightedSum(std::span<const float> weights, const float* values)
{
    return HWY_DYNAMIC_DISPATCH(weightedSumKernel)(weights, values);
}

void shiftAndScale(std::span<float> values, float offset, float scale)
{
    HWY_DYNAMIC_DISPATCH(shiftAndScaleKernel)(values, offset, scale);
}

Moments moments(std::span<const float> values, float pivot)
{
    return HWY_DYNAMIC_DISPATCH(momentsKernel)(values, pivot);
}

} // namespace refrain
#endif
