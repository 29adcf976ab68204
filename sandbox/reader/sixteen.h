#pragma once

#include <array>
#include <bit>
#include <cstdint>

#if defined(__SSE4_1__)
#include <smmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace assay::reader {

/// For each length and place of the decimal mark, the shuffle that drops the mark and moves the
/// digits to the end. With no mark, its place is the length.
alignas(16) inline constexpr auto digitShuffles = [] {
    std::array<std::array<std::uint8_t, 16>, 16 * 16> shuffles{};
    for (unsigned form = 0; form < shuffles.size(); ++form) {
        shuffles[form].fill(0x80);
        unsigned to = 16;
        for (unsigned from = form / 16; from-- > 0;) {
            if (from != form % 16)
                shuffles[form][--to] = static_cast<std::uint8_t>(from);
        }
    }
    return shuffles;
}();

/// Sixteen bytes of text in one register. Each find gives a bit for each byte. digits() takes an
/// index of digitShuffles, and counts a minus sign as 0.
class Sixteen {
public:
#if defined(__SSE4_1__)
    explicit Sixteen(const char* at)
        : m_bytes(_mm_loadu_si128(reinterpret_cast<const __m128i*>(at)))
    {
    }

    unsigned find(char sign) const { return bits(_mm_cmpeq_epi8(m_bytes, _mm_set1_epi8(sign))); }

    unsigned findNonAscii() const { return bits(m_bytes); }

    unsigned findNonDigits() const
    {
        // Adding this makes '0' to '9' the ten lowest signed bytes.
        const __m128i moved = _mm_add_epi8(m_bytes, _mm_set1_epi8(128 - '0'));
        return bits(_mm_cmpgt_epi8(moved, _mm_set1_epi8(-128 + 9)));
    }

    std::int64_t digits(unsigned form) const
    {
        const auto* shuffle = reinterpret_cast<const __m128i*>(digitShuffles[form].data());
        const __m128i ones
            = _mm_shuffle_epi8(_mm_subs_epu8(m_bytes, _mm_set1_epi8('0')), _mm_load_si128(shuffle));
        const __m128i twos = _mm_maddubs_epi16(ones, _mm_set1_epi16(1 << 8 | 10));
        const __m128i fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        const __m128i eights
            = _mm_madd_epi16(_mm_packus_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10'000));
        const std::int64_t both = _mm_cvtsi128_si64(eights);
        return (both & 0xFFFFFFFF) * 100'000'000 + (both >> 32);
    }

private:
    static unsigned bits(__m128i mask) { return static_cast<unsigned>(_mm_movemask_epi8(mask)); }

    __m128i m_bytes;
#elif defined(__aarch64__)
    explicit Sixteen(const char* at)
        : m_bytes(vld1q_u8(reinterpret_cast<const std::uint8_t*>(at)))
    {
    }

    unsigned find(char sign) const
    {
        return bits(vceqq_u8(m_bytes, vdupq_n_u8(static_cast<std::uint8_t>(sign))));
    }

    unsigned findNonAscii() const { return bits(vcgtq_u8(m_bytes, vdupq_n_u8(0x7F))); }

    unsigned findNonDigits() const
    {
        return bits(vcgtq_u8(vsubq_u8(m_bytes, vdupq_n_u8('0')), vdupq_n_u8(9)));
    }

    std::int64_t digits(unsigned form) const
    {
        const uint8x16_t ones
            = vqtbl1q_u8(vqsubq_u8(m_bytes, vdupq_n_u8('0')), vld1q_u8(digitShuffles[form].data()));
        const uint16x8_t twos
            = vpaddlq_u8(vmulq_u8(ones, vreinterpretq_u8_u16(vdupq_n_u16(1 << 8 | 10))));
        const uint32x4_t fours
            = vpaddlq_u16(vmulq_u16(twos, vreinterpretq_u16_u32(vdupq_n_u32(1 << 16 | 100))));
        const uint64x2_t eights = vpaddlq_u32(
            vmulq_u32(fours, vreinterpretq_u32_u64(vdupq_n_u64(1ULL << 32 | 10'000))));
        return static_cast<std::int64_t>(
            vgetq_lane_u64(eights, 0) * 100'000'000 + vgetq_lane_u64(eights, 1));
    }

private:
    static unsigned bits(uint8x16_t mask)
    {
        const uint8x16_t kept
            = vandq_u8(mask, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
        return vaddv_u8(vget_low_u8(kept)) | unsigned{vaddv_u8(vget_high_u8(kept))} << 8;
    }

    uint8x16_t m_bytes;
#else
#error "The reader needs SSE4.1, as pyarrow does, or 64-bit Arm."
#endif
};

} // namespace assay::reader
