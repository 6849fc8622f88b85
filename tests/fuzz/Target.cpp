#include "core/base/Random.h"
#include "tests/fuzz/Readers.h"

#include <algorithm>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace raymaze::fuzz;
    if (!readers().at(RAYMAZE_READER)(QByteArray(data, qsizetype(size))))
        qFatal("What was read does not survive being written");
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

// Most changes to random bytes only break the JSON, so two in three keep to one word or number.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed)
{
    raymaze::Random random(raymaze::RandomStream::Decoration, seed);
    if (size == 0 || size + 16 > maxSize || random.below(3) == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    const auto anyByte = [&] { return data[random.below(int(size))]; };
    const auto isInWord = [](char byte) { return !QByteArrayView("\"{}[]:,\n").contains(byte); };
    char* first = data + random.below(int(size));
    if (random.below(2) == 0) {
        // Another letter of the same file keeps a grid's shape.
        if (const char byte = anyByte(); isInWord(*first) && isInWord(byte))
            *first = byte;
        return size;
    }
    while (first > data && isInWord(first[-1]))
        --first;
    char* end = std::find_if_not(first, data + size, isInWord);
    QByteArray word(first, end - first);
    const std::size_t length = word.size();
    word.append(16, ' ');
    word.resize(qsizetype(LLVMFuzzerMutate(word.data(), length, word.size())));
    word.append(end, data + size - end);
    return std::ranges::copy(word, first).out - data;
}
