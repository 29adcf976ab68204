#include "report/recipe/recipe_writer.h"

#include "core/deferred.h"
#include "data/data_service.h"
#include "data/hidden_columns.h"
#include "report/recipe/recipe_file.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct RecipeDraft {
    ExportJob job;
    Recipe recipe;
    QTemporaryDir folder;
    QStringList dataFiles; ///< Of the inputs that have been written as Parquet.
};

Result<QByteArray> packWithData(const RecipeDraft& draft)
{
    Recipe recipe = draft.recipe;
    for (qsizetype index = 0; index < draft.dataFiles.size(); ++index) {
        QFile file(draft.dataFiles[index]);
        if (!file.open(QIODevice::ReadOnly))
            return failure(RecipeFile::tr("%1 could not be read: %2.")
                    .arg(file.fileName(), file.errorString()));
        recipe.inputs[index].data = file.readAll();
    }
    return RecipeFile::pack(recipe, draft.job.passphrase);
}

void continueRecipe(const std::shared_ptr<RecipeDraft>& draft, qint64 bytes, const Callback<>& done)
{
    const ExportJob& job = draft->job;
    if (bytes > RecipeFile::mostBytes)
        return done(tl::unexpected(RecipeFile::tooLarge()));
    if (!job.withData || draft->dataFiles.size() == job.document->inputs.size())
        return writeInBackground(job, [draft] { return packWithData(*draft); }, done);
    const DocumentInput& input = job.document->inputs[draft->dataFiles.size()];
    const QString file = draft->folder.filePath(input.table.name + u".parquet"_s);
    draft->dataFiles.append(file);
    job.service->exportFiles(
        {{u"type"_s, u"export.parquet"_s},
            {u"columns"_s, QJsonArray::fromStringList(columnNames(input.table))}},
        {input.path}, {file}, job.context, {}, [=](const Result<QJsonObject>& reply) {
            if (!reply)
                return done(errorOf(reply));
            continueRecipe(draft, bytes + QFile(file).size(), done);
        });
}

} // namespace

void writeRecipe(const ExportJob& job, Callback<> done)
{
    const Result<Recipe> recipe = Recipe::of(*job.document);
    if (!recipe)
        return deferred(job.context, std::move(done))(errorOf(recipe));
    const auto draft = std::make_shared<RecipeDraft>();
    draft->job = job;
    draft->recipe = *recipe;
    if (!draft->folder.isValid()) {
        return deferred(job.context, std::move(done))(
            failure(RecipeFile::tr("No temporary folder could be made: %1.")
                    .arg(draft->folder.errorString())));
    }
    continueRecipe(draft, 0, done);
}

} // namespace assay
