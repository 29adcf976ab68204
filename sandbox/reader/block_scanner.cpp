#include "reader/block_scanner.h"

#include <bit>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace assay::reader {
namespace {

/// One bit for each byte of a block.
using Bits = std::uint64_t;
constexpr std::size_t blockBytes = 64;

struct Matches {
    Bits separator;
    Bits quote;
    Bits carriageReturn;
    Bits lineFeed;
};

/// What every instruction set shares, but for comparing bytes.
struct Portable {
    /// Writes the place of each set bit, and up to 8 entries of rubbish after them.
    static void list(Bits bits, std::uint32_t base, std::uint32_t* out)
    {
        do {
            for (int i = 0; i < 8; ++i, bits &= bits - 1)
                *out++ = base + static_cast<std::uint32_t>(std::countr_zero(bits));
        } while (bits != 0);
    }
};

/// Sets each bit that has an odd number of set bits at or below it.
constexpr Bits runningParity(Bits bits)
{
    for (int shift = 1; shift < 64; shift *= 2)
        bits ^= bits << shift;
    return bits;
}

/// What one block leaves to the next, each in the lowest bit but `inQuotes`, which fills the word.
struct Carry {
    Bits inQuotes = 0;
    Bits mayOpen = 1;
    Bits closed = 0;
    Bits carriageReturn = 0;
};

template <typename Set> void scanBlocks(Chunk& chunk, std::size_t start, const Dialect& dialect)
{
    const char* const bytes = chunk.bytes.data();
    const std::size_t size = chunk.bytes.size();
    const char separator = dialect.separator;
    const char quote = dialect.quote;
    std::size_t endCount = chunk.ends.size();
    std::size_t rowCount = chunk.rowEnds.size();
    Carry carry;
    Bits faults = 0;
    Bits doubled = 0;
    for (std::size_t at = start; at < size && faults == 0; at += blockBytes) {
        const Matches found = Set::match(bytes + at, separator, quote);
        const Bits marks = found.separator | found.carriageReturn | found.lineFeed;
        const Bits lineEnds = found.carriageReturn
            | (found.lineFeed & ~(found.carriageReturn << 1 | carry.carriageReturn));
        const Bits inQuotes = runningParity(found.quote) ^ carry.inQuotes;
        const Bits closing = found.quote & ~inQuotes;
        const Bits mayOpen = marks | closing;
        faults = (found.quote & inQuotes & ~(mayOpen << 1 | carry.mayOpen))
            | ((closing << 1 | carry.closed) & ~(marks | found.quote));
        doubled |= (closing << 1 | carry.closed) & found.quote;
        carry = {0 - (inQuotes >> 63), mayOpen >> 63, closing >> 63, found.carriageReturn >> 63};

        const Bits sound = ~faults & (faults - 1);
        const Bits ends = marks & ~inQuotes & sound;
        const auto base = static_cast<std::uint32_t>(at);
        for (Bits inner = lineEnds & inQuotes & sound; inner != 0; inner &= inner - 1)
            chunk.innerLineEnds.push_back(base + static_cast<unsigned>(std::countr_zero(inner)));
        chunk.ends.reserve(endCount + blockBytes);
        chunk.rowEnds.reserve(rowCount + blockBytes);
        Set::list(ends, base, chunk.ends.data() + endCount);
        // Most blocks end one record or none, which a branch would mispredict.
        Bits rows = lineEnds & ends;
        do {
            chunk.rowEnds[rowCount]
                = static_cast<std::uint32_t>(endCount + std::popcount(ends & ~rows & (rows - 1)));
            rowCount += rows != 0;
            rows &= rows - 1;
        } while (rows != 0);
        endCount += std::popcount(ends);
    }
    chunk.ends.resize(endCount);
    chunk.rowEnds.resize(rowCount);
    chunk.hasInnerQuotes |= doubled != 0;
}

#if defined(__x86_64__)

#define ASSAY_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
#define ASSAY_AVX512 gnu::target("avx512f,avx512bw,avx512vbmi2,bmi,bmi2,popcnt")

struct Sse2 : Portable {
    static Bits equal(const char* block, char wanted)
    {
        Bits bits = 0;
        for (int at = 0; at < 64; at += 16) {
            const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(block + at));
            const int found = _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted)));
            bits |= Bits{static_cast<std::uint32_t>(found)} << at;
        }
        return bits;
    }

    static Matches match(const char* at, char separator, char quote)
    {
        return {equal(at, separator), equal(at, quote), equal(at, '\r'), equal(at, '\n')};
    }
};

struct Avx2 : Portable {
    [[ASSAY_AVX2]] static Bits equal(const char* block, char wanted)
    {
        Bits bits = 0;
        for (int at = 0; at < 64; at += 32) {
            const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(block + at));
            const int found
                = _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted)));
            bits |= Bits{static_cast<std::uint32_t>(found)} << at;
        }
        return bits;
    }

    [[ASSAY_AVX2]] static Matches match(const char* at, char separator, char quote)
    {
        return {equal(at, separator), equal(at, quote), equal(at, '\r'), equal(at, '\n')};
    }
};

struct Avx512 {
    [[ASSAY_AVX512]] static Bits equal(const char* block, char wanted)
    {
        return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(block), _mm512_set1_epi8(wanted));
    }

    [[ASSAY_AVX512]] static Matches match(const char* at, char separator, char quote)
    {
        return {equal(at, separator), equal(at, quote), equal(at, '\r'), equal(at, '\n')};
    }

    [[ASSAY_AVX512]] static void list(Bits bits, std::uint32_t base, std::uint32_t* out)
    {
        const __m512i places = _mm512_set_epi64(0x3F3E3D3C3B3A3938, 0x3736353433323130,
            0x2F2E2D2C2B2A2928, 0x2726252423222120, 0x1F1E1D1C1B1A1918, 0x1716151413121110,
            0x0F0E0D0C0B0A0908, 0x0706050403020100);
        const __m512i offset = _mm512_set1_epi32(static_cast<int>(base));
        __m512i packed = _mm512_maskz_compress_epi8(bits, places);
        int left = std::popcount(bits);
        do {
            const __m128i sixteen = _mm512_maskz_extracti32x4_epi32(0xF, packed, 0);
            _mm512_storeu_si512(
                out, _mm512_add_epi32(_mm512_maskz_cvtepu8_epi32(0xFFFF, sixteen), offset));
            packed = _mm512_maskz_alignr_epi32(0xFFFF, packed, packed, 4);
            out += 16;
            left -= 16;
        } while (left > 0);
    }
};

// Flattening compiles the shared loop anew with each instruction set.
[[gnu::flatten]] void scanSse2(Chunk& chunk, std::size_t start, const Dialect& dialect)
{
    scanBlocks<Sse2>(chunk, start, dialect);
}

[[gnu::flatten, ASSAY_AVX2]] void scanAvx2(Chunk& chunk, std::size_t start, const Dialect& dialect)
{
    scanBlocks<Avx2>(chunk, start, dialect);
}

[[gnu::flatten, ASSAY_AVX512]] void scanAvx512(
    Chunk& chunk, std::size_t start, const Dialect& dialect)
{
    scanBlocks<Avx512>(chunk, start, dialect);
}

std::vector<InstructionSet> vectorSets()
{
    std::vector<InstructionSet> sets;
    const bool hasBitOperations = __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    if (hasBitOperations && __builtin_cpu_supports("avx512bw")
        && __builtin_cpu_supports("avx512vbmi2"))
        sets.push_back({"avx512", scanAvx512});
    if (hasBitOperations && __builtin_cpu_supports("avx2"))
        sets.push_back({"avx2", scanAvx2});
    sets.push_back({"sse2", scanSse2});
    return sets;
}

#elif defined(__aarch64__)

struct Neon : Portable {
    static Bits equal(const char* block, char wanted)
    {
        // NEON has no mask instruction: each match keeps its bit, and neighbours are added up.
        const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
        const auto part = [&](int at) {
            const uint8x16_t bytes = vld1q_u8(reinterpret_cast<const std::uint8_t*>(block + at));
            return vandq_u8(
                vceqq_u8(bytes, vdupq_n_u8(static_cast<std::uint8_t>(wanted))), weights);
        };
        const uint8x16_t sums
            = vpaddq_u8(vpaddq_u8(part(0), part(16)), vpaddq_u8(part(32), part(48)));
        return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
    }

    static Matches match(const char* at, char separator, char quote)
    {
        return {equal(at, separator), equal(at, quote), equal(at, '\r'), equal(at, '\n')};
    }
};

std::vector<InstructionSet> vectorSets()
{
    return {{"neon", scanBlocks<Neon>}};
}

#else

std::vector<InstructionSet> vectorSets()
{
    return {};
}

#endif

} // namespace

const std::vector<InstructionSet>& instructionSets()
{
    static const std::vector<InstructionSet> sets = [] {
        std::vector<InstructionSet> all = vectorSets();
        all.push_back({"scalar", nullptr});
        return all;
    }();
    return sets;
}

} // namespace assay::reader
