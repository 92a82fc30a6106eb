import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension SVGWriter {
    func add(_ commands: [Command], visible: CGRect) throws {
        func shape(_ path: Path) -> String { path.confined(to: visible, margin: 16384).svg() }
        for command in commands where command.bounds.intersects(visible) {
            switch command {
            case .fill(let path, let paint): write("<path \(shape(path)) \(attributes("fill", paint, in: visible))/>")
            case .stroke(let path, let paint, let width):
                try add([.line(path, paint, LineStyle(round: width))], visible: visible)
            case .line(let path, let paint, let style):
                write(
                    #"<path \#(shape(path)) fill="none" \#(attributes("stroke", paint, in: visible)) \#(style.svg)/>"#)
            case .shadow(let path, let color, let blur):
                let filter: String = blur > 0 ? #" filter="url(#\#(define(blur: blur, around: command.bounds)))""# : ""
                write("<path \(shape(path)) \(color.svg(as: "fill"))\(filter)/>")
            case .text(let text, let color, let box): try add(text, color: color, in: box, visible: visible)
            case .image(let name, let box): try add(renderer.wholePicture(of: name, in: box, on: grid))
            case .group(let commands, let clip, let opacity):
                try group(clip: clip, opacity: opacity) { try add(commands, visible: visible) }
            case .transformed(let commands, let map):
                try add(Layer(.drawing(Drawing(commands)), transform: map), visible: visible)
            case .masked(let commands, let mask):
                let area: CGRect = command.bounds.intersection(visible).insetBy(dx: -1, dy: -1)
                try masking(to: area, by: { try add(mask, visible: visible) }, { try add(commands, visible: visible) })
            case .blurred(let commands, let radius, let box):
                guard radius > 0 else {
                    try group(clip: box.map(Path.init(rectangle:)), opacity: 1) { try add(commands, visible: visible) }
                    continue
                }
                let blur = Blur(commands: commands, radius: radius, box: box)
                let picture: Picture = try renderer.picture(
                    of: blur, on: box == nil ? blur.coarsened(grid) : grid, visible: visible)
                try group(clip: box.map(Path.init(rectangle:)), opacity: 1) { try add(picture) }
            case .backdrop: break
            case .placed: try add(command.parts, visible: visible)
            }
        }
    }

    /// Outlines, since a viewer may not have the fonts. The words are kept as a label.
    private func add(_ text: TextBlock, color: RGBA, in box: CGRect, visible: CGRect) throws {
        var outlines: [(path: Path, color: RGBA)] = []
        var hasEmoji: Bool = false
        let marks: TextMarks = try renderer.fonts.typeset(text, width: box.width) { typeset in
            let outliner = TextOutliner(fontSize: text.font.size)
            for (run, origin) in typeset.runs(in: box, visible: visible) {
                hasEmoji = hasEmoji || run.isColor
                guard !run.isColor else { continue }
                let ink: RGBA = run.style.color ?? color
                if outlines.last?.color != ink { outlines.append((Path(), ink)) }
                outlines[outlines.count - 1].path.segments += try outliner.outline(of: run, at: origin)
            }
            return try TextMarks(of: typeset, color: color, in: box, visible: visible)
        }
        try add(marks.below, visible: visible)
        for (place, outline) in (outlines.isEmpty ? [(Path(), color)] : outlines).enumerated() {
            let label: String = place == 0 ? #"aria-label="\#(text.string.svg)" "# : ""
            write("<path \(label)\(outline.path.svg()) \(outline.color.svg(as: "fill"))/>")
        }
        try add(marks.above, visible: visible)
        if hasEmoji { try add(renderer.emoji(of: text, in: box, visible: visible)) }
    }

    private func attributes(_ property: String, _ paint: Paint, in visible: CGRect) -> String {
        func gradient(_ tag: String, _ geometry: String, _ stops: [GradientStop]) -> String {
            let content: String = stops.map {
                #"<stop offset="\#($0.location.svg)" \#($0.color.svg(as: "stop-color", opacity: "stop-opacity"))/>"#
            }.joined()
            let name: String = define(tag, #"gradientUnits="userSpaceOnUse" \#(geometry)"#, content: content)
            return #"\#(property)="url(#\#(name))""#
        }
        switch paint.confined(to: visible) {
        case .solid(let color): return color.svg(as: property)
        case .linear(let stops, let start, let end):
            let line: String = #"x1="\#(start.x.svg)" y1="\#(start.y.svg)" x2="\#(end.x.svg)" y2="\#(end.y.svg)""#
            return gradient("linearGradient", line, stops)
        case .radial(let stops, let center, let radius):
            return gradient("radialGradient", #"cx="\#(center.x.svg)" cy="\#(center.y.svg)" r="\#(radius.svg)""#, stops)
        }
    }

    private func define(blur: CGFloat, around box: CGRect) -> String {
        define(
            "filter", #"filterUnits="userSpaceOnUse" \#(box.svg) color-interpolation-filters="sRGB""#,
            content: #"<feGaussianBlur stdDeviation="\#((blur / 2).svg)"/>"#)
    }
}
