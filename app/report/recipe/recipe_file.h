#pragma once

#include "report/recipe/recipe.h"

namespace assay {

/// A `.assay` file. Packing and reading are slow, so call them off the UI thread.
class RecipeFile {
    Q_DECLARE_TR_FUNCTIONS(RecipeFile)

public:
    static constexpr qint64 mostBytes = 256 << 20;
    static constexpr qint64 mostJsonBytes = 32 << 20;
    static constexpr qsizetype shortestPassphrase = 8;

    static bool hasSuffix(const QString& path);
    static Result<> checkNewPassphrase(const QString& passphrase);
    static Error tooLarge();

    /// With an empty passphrase it is not encrypted.
    static Result<QByteArray> pack(const Recipe& recipe, const QString& passphrase);
    /// With its figures traced. Nothing for an encrypted file while there is no passphrase.
    static Result<std::optional<Recipe>> read(const QString& path, const QString& passphrase);
};

} // namespace assay
