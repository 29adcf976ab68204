// Lets the tests use a build of the reader that Python cannot load, such as one for another
// processor. Each request is a line of JSON and then `size` bytes; each answer is a line.

#include "whole_reading.h"

#include <iostream>

int main()
{
    using namespace assay::reader;
    Json sets = Json::array();
    for (const InstructionSet& set : instructionSets())
        sets.push_back(set.name);
    std::cout << sets << std::endl;
    for (std::string line; std::getline(std::cin, line);) {
        const Json request = Json::parse(line);
        std::string text(request["size"].get<std::size_t>(), '\0');
        std::cin.read(text.data(), static_cast<std::streamsize>(text.size()));
        const Settings settings{request.value("sheet", false),
            request.value("limit_bytes", std::int64_t{0}), request.value("threads", std::size_t{0}),
            request.value("chunk_bytes", std::size_t{0}), request.value("instruction_set", "")};
        std::cout << testing::readWhole(text, request["options"], settings) << std::endl;
    }
}
