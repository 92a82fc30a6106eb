import Layoutshot
import LayoutshotSceneFile

/// The scene file that `layoutshot init` writes.
enum StarterScene {
    /// The JSON Schema that the scene points editors to, which is written beside it.
    static let schemaName: String = "layoutshot.schema.json"

    static var schema: String { SceneSchema.json }

    /// Writes the scene, and the schema beside it unless that is there. Nothing is ever overwritten.
    ///
    /// - Returns: The paths that were written.
    static func write(to path: String) throws -> [String] {
        guard ["yaml", "yml"].contains(FilePaths.fileExtension(of: path)) else {
            throw LayoutshotError(
                .unknownFormat, "the starter scene is YAML, but its name is '\(path)'", hint: "end it with .yaml")
        }
        try OutputFile.write(Array(text.utf8), to: path, replacing: false)
        let schemaPath: String = FilePaths.join(FilePaths.folder(of: path), schemaName)
        guard FileStatus(schemaPath) == nil else { return [path] }
        try OutputFile.write(Array(schema.utf8), to: schemaPath, replacing: false)
        return [path, schemaPath]
    }

    /// Draws the scene in each format, which exercises the reader, the fonts and every library.
    static func tryDrawing() throws {
        let scene = try Scene(parsing: text)
        for format in PictureKind.allCases { _ = try scene.render(as: format, options: RenderOptions(scale: 1)) }
    }

    private static let text: String = ##"""
        # yaml-language-server: $schema=\##(schemaName)
        # Layout keys are UIKit's property names, and lengths are points. To see each change as you save it:
        #   layoutshot render scene.yaml -o scene.png --watch
        version: 1
        device: iphone-16
        background: systemGroupedBackground
        chrome:
          largeTitle: Trails

        sections:
          # A carousel that pages sideways. Move it with: --section-offset featured=page:1
          - id: featured
            cell: hero
            items:
              - {tag: THIS WEEKEND, title: Sunset Coast, detail: 14 km along the water}
              - {tag: NEW, title: Cedar Falls, detail: Three waterfalls before lunch}
              - {tag: EASY, title: Dune Loop, detail: An easy hour by the sea}
            layout:
              group: {type: horizontal, width: 88%, height: 220, subitems: [{}]}
              orthogonalScrollingBehavior: groupPaging
              interGroupSpacing: 12
              contentInsets: {top: 8, horizontal: 16, bottom: 12}

          # Rows that size themselves, to their text. Try: --text-size ax3
          - id: nearby
            title: Nearby
            cell: trail
            items:
              - {title: Mill Pond, detail: 3 km · Flat and shaded, time: 40 min}
              - {title: Quarry Steps, detail: 6 km · Steep with a view, time: 2 h}
              - {title: Heron Marsh, detail: 5 km · Boardwalk, time: 1 h}
            layout:
              group: {type: vertical, height: estimated(72), subitems: [{}]}
              interGroupSpacing: 8
              contentInsets: {horizontal: 16, bottom: 12}
              boundarySupplementaryItems: &header
                - {elementKind: header, alignment: top, height: estimated(44)}

          # As many columns as fit. Compare: --device iphone-se,ipad-air --sheet
          - id: collections
            title: Collections
            cell: tile
            items: {cycle: [Lakes, Forests, Summits, Coasts, Canyons, Meadows], count: 12}
            layout:
              group:
                type: horizontal
                height: 110
                subitem: {}
                count: {minWidth: 160, atLeast: 2}
                interItemSpacing: 12
              interGroupSpacing: 12
              contentInsets: {horizontal: 16, bottom: 16}
              boundarySupplementaryItems: *header

        templates:
          hero:
            cornerRadius: 20
            clip: true
            align: bottom
            zstack:
              - image: placeholder
              - width: fill
                padding: {top: 40, horizontal: 16, bottom: 16}
                background: {gradient: ["#00000000", "#00000099"]}
                spacing: 2
                maxTextSize: xxxLarge
                vstack:
                  - {text: "{tag}", style: caption1, weight: semibold, color: "#ffffffcc"}
                  - {text: "{title}", style: title1, weight: bold, color: white}
                  - {text: "{detail}", style: subheadline, color: white}
          trail:
            background: secondarySystemGroupedBackground
            cornerRadius: 18
            padding: 10
            spacing: 12
            hstack:
              - {image: placeholder, width: 52, height: 52, cornerRadius: 10, clip: true}
              - width: fill
                vstack:
                  - {text: "{title}", style: headline, lines: 0}
                  - {text: "{detail}", style: subheadline, color: secondaryLabel, lines: 0}
              - text: "{time}"
                style: footnote
                weight: semibold
                color: systemBlue
                maxTextSize: xxxLarge
                priority: 1
                padding: {vertical: 5, horizontal: 12}
                background: tertiarySystemFill
                cornerRadius: capsule
          tile:
            cornerRadius: 16
            clip: true
            align: bottomLeading
            zstack:
              - image: placeholder
              - background: {gradient: ["#00000000", "#00000066"]}
              - {text: "{title}", style: headline, color: white, padding: 12, maxTextSize: ax1}
          header: {text: "{title}", style: title2, weight: bold, padding: {vertical: 8}}

        """##
}
