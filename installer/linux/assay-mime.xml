<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-assay-recipe">
    <comment>Assay recipe</comment>
    <comment xml:lang="de">Assay-Rezept</comment>
    <comment xml:lang="es">Receta de Assay</comment>
    <comment xml:lang="fr">Recette Assay</comment>
    <comment xml:lang="ja">Assay レシピ</comment>
    <comment xml:lang="zh_CN">Assay 配方</comment>
    <icon name="assay"/>
    <glob pattern="*.assay"/>
    <magic>
      <match type="string" offset="0" value="ASSAY RECIPE\n"/>
    </magic>
  </mime-type>
</mime-info>
