#let (scenes, credit) = json(bytes(sys.inputs.content))
#let grey = luma(90)

#set document(title: scenes.map(scene => scene.title).join(", "))
#set text(
  font: ("Libertinus Serif", "New Computer Modern", "New Computer Modern Math"),
  size: 10.5pt, lang: "en", region: "gb", ligatures: false, hyphenate: false,
)
#set page(
  paper: "a4",
  margin: (x: 16mm, top: 14mm, bottom: 18mm),
  footer: context text(8pt, grey)[#credit #h(1fr) #counter(page).display("1 / 1", both: true)],
)
#show heading.where(level: 1): set text(17pt)
#show heading.where(level: 1): set block(above: 9mm, below: 4mm)
#show heading.where(level: 2): set text(11.5pt)
#show heading.where(level: 2): set block(below: 0.9em)
// A column's name may be wider than the margin it has to fit.
#show regex("\S{24,}"): word => word.text.clusters().map(box).join()

#let slide = counter("slide")
#for scene in scenes {
  heading(scene.title)
  for beat in scene.beats {
    slide.step()
    block(breakable: false, spacing: 3.5mm, grid(
      columns: (106mm, 1fr),
      column-gutter: 5mm,
      box(stroke: 0.4pt + luma(190), inset: 1.5pt, image(beat.picture, width: 100%, alt: beat.name)),
      pad(top: 1mm)[
        #context text(9pt, grey, slide.display())
        #v(-0.7em)
        #heading(level: 2, beat.name)
        #beat.narration
      ],
    ))
  }
}
