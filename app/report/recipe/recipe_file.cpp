#include "report/recipe/recipe_file.h"

#include "core/hashing.h"
#include "core/sealing.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int recipeVersion = 1;
constexpr QByteArrayView recipeMagic("ASSAY RECIPE\n");
constexpr qint64 longestRecipeHeader = 4096;

QByteArray jsonLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

Result<Recipe> recipeInBody(const QByteArray& body)
{
    const qsizetype end = body.indexOf('\n');
    if (end > RecipeFile::mostJsonBytes)
        return tl::unexpected(RecipeFile::tooLarge());
    return Recipe::fromJson(
        QJsonDocument::fromJson(body.left(end)).object(), QByteArrayView(body).sliced(end + 1))
        .map([](Recipe recipe) {
            recipe.traceFigures();
            return recipe;
        });
}

} // namespace

bool RecipeFile::hasSuffix(const QString& path)
{
    return path.endsWith(u".assay", Qt::CaseInsensitive);
}

Result<> RecipeFile::checkNewPassphrase(const QString& passphrase)
{
    if (passphrase.size() < shortestPassphrase)
        return badInput(tr("A passphrase needs at least %1 characters.").arg(shortestPassphrase));
    return {};
}

Error RecipeFile::tooLarge()
{
    return {tr("A recipe holds at most %1, of which %2 may be code and results.")
                .arg(formatBytes(mostBytes), formatBytes(mostJsonBytes)),
        tr("Save it without its data, or with fewer steps."), Error::Kind::BadInput};
}

Result<QByteArray> RecipeFile::pack(const Recipe& recipe, const QString& passphrase)
{
    QByteArray body = jsonLine(recipe.toJson());
    if (body.size() > mostJsonBytes)
        return tl::unexpected(tooLarge());
    for (const RecipeInput& input : recipe.inputs)
        body += input.data;
    if (body.size() > mostBytes - longestRecipeHeader)
        return tl::unexpected(tooLarge());
    QJsonObject header{{u"version"_s, recipeVersion}};
    if (!passphrase.isEmpty()) {
        const auto sealed = Sealed::seal(body, passphrase);
        if (!sealed)
            return errorOf(sealed);
        header[u"encryption"] = sealed->parameters();
        body = sealed->ciphertext;
    }
    header[u"sha256"] = sha256(body);
    return recipeMagic.toByteArray() + jsonLine(header) + body;
}

Result<std::optional<Recipe>> RecipeFile::read(const QString& path, const QString& passphrase)
{
    QFile file(path);
    // Opening a pipe would wait.
    if (!QFileInfo(path).isFile())
        return badInput(tr("There is no file at %1.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        return badInput(tr("%1 could not be read: %2.").arg(path, file.errorString()));
    if (file.read(recipeMagic.size()) != recipeMagic)
        return badInput(tr("%1 is not a recipe.").arg(path));
    const QJsonObject header = QJsonDocument::fromJson(file.readLine(longestRecipeHeader)).object();
    if (header[u"version"].toInt() > recipeVersion)
        return badInput(
            tr("%1 was saved by a newer version of Assay.").arg(path), tr("Update Assay."));
    if (file.size() > mostBytes)
        return tl::unexpected(tooLarge());

    const QByteArray stored = file.readAll();
    const bool isEncrypted = header.contains(u"encryption");
    const auto sealed = Sealed::from(header[u"encryption"].toObject(), stored);
    if (header[u"sha256"] != sha256(stored) || isEncrypted != sealed.has_value())
        return badInput(tr("%1 is damaged or cut short.").arg(path), tr("Ask for a new copy."));
    if (isEncrypted && passphrase.isEmpty())
        return std::nullopt;
    const Error wrong{tr("The passphrase is wrong."), {}, Error::Kind::BadInput};
    return (sealed ? sealed->open(passphrase, wrong) : stored)
        .and_then(recipeInBody)
        .map([](const Recipe& recipe) { return std::optional(recipe); });
}

} // namespace assay
