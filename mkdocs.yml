site_name: PCA, explained
site_description: Principal component analysis in films, figures you can drag, and proofs.
copyright: >-
  Prose and films are CC BY 4.0, and MNIST images CC BY-SA 3.0. The code is under the MIT licence.

strict: true
use_directory_urls: false # so that the site also works straight from disk
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false
  favicon: assets/favicon.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - navigation.tabs
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Switch to the light theme }

extra:
  generator: false

extra_css:
  - assets/look.css # generated: fonts and the palette
  - assets/frame.css
  - assets/prose.css
  - assets/formulas.css
  - assets/film.css
  - assets/exercises.css
  - assets/reference.css
  - assets/print.css

plugins:
  - search
  # Results, macros, formulas and films; it also runs docs/notebooks/*.py through mkdocs-jupyter.
  - pca-explainer:
      quality: web

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - smarty
  - tables
  - toc: { permalink: "#", permalink_title: Link to this section, toc_depth: 3 }
  - pymdownx.arithmatex: { generic: true, block_syntax: [dollar], inline_syntax: [dollar] }
  - pymdownx.blocks.html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

nav:
  - Home: index.md
  - Course:
      - I. Why reduce:
          - 1. Too many dimensions: chapters/01-too-many-dimensions.md
          - 2. Ways out: chapters/02-ways-out.md
      - II. What PCA looks for:
          - 3. The widest shadow: chapters/03-widest-shadow.md
          - 4. Centring and covariance: chapters/04-centring-and-covariance.md
      - III. Why eigenvectors:
          - 5. Covariance turns vectors: chapters/05-covariance-turns-vectors.md
          - 6. The unit circle: chapters/06-unit-circle.md
          - 7. Lagrange multipliers: chapters/07-lagrange.md
          - 8. Variance is the eigenvalue: chapters/08-variance-is-the-eigenvalue.md
      - IV. In practice:
          - 9. How many components?: chapters/09-how-many-components.md
          - 10. The recipe: chapters/10-the-recipe.md
          - 11. What software does: chapters/11-what-software-does.md
          - 12. Where PCA misleads: chapters/12-where-pca-misleads.md
      - V. Beyond:
          - 13. Linear discriminants: chapters/13-lda.md
          - 14. Kernel PCA: chapters/14-kernel-pca.md
  - Notebooks:
      - notebooks/cloud.py
      - notebooks/digits.py
      - notebooks/wine.py
      - notebooks/lda-and-kernel.py
  - Reference:
      - reference/gallery.md
      - reference/notation.md
      - reference/how-we-know.md
      - reference/api.md
      - reference/credits.md
  - Manual:
      - manual/install.md
      - manual/commands.md
      - manual/lecturers.md
      - manual/own-data.md
      - manual/speed.md
      - manual/contributing.md
      - manual/writing-pages.md
      - manual/interactive-figures.md
