import Foundation
import LayoutshotDisplay

/// The picture that `image: placeholder` draws: a palette, a motif and a seed for its details.
package struct Artwork: Hashable {
    enum Motif: String, CaseIterable {
        case peaks, orbs, dunes, rings, sea
    }

    /// From the top of the sky to the nearest ground.
    struct Palette {
        let sky: RGBA
        let horizon: RGBA
        let light: RGBA
        let middle: RGBA
        let deep: RGBA
    }

    private static let name: String = "placeholder"
    /// Neighbours in the list differ in hue, as neighbouring items take them in turn.
    private static let palettes: [(name: String, colors: [Int])] = [
        ("dusk", [0x5B4BD6, 0xFF9A8B, 0xFFE9C2, 0x8A4BB8, 0x2A1B5E]),
        ("lagoon", [0x1FA2C9, 0xBDF2E3, 0xFFFBE0, 0x1B9AA0, 0x0A3D5C]),
        ("ember", [0xF2553D, 0xFFC46B, 0xFFF4D1, 0xD9483B, 0x661A3A]),
        ("midnight", [0x14205C, 0x4F7BE8, 0xE3EEFF, 0x2F48B0, 0x0B1238]),
        ("meadow", [0x58B88A, 0xF1F2B0, 0xFFFFF0, 0x3C9B6A, 0x11423B]),
        ("rose", [0xE8478B, 0xFFC2B0, 0xFFF3EA, 0xC23A86, 0x4D1659]),
        ("sky", [0x2F7BF5, 0xB5E3FF, 0xFFFFFF, 0x3F74D9, 0x14286B]),
        ("amber", [0xF59E2E, 0xFFE8A8, 0xFFFDF2, 0xE0762B, 0x7A2E1C]),
        ("plum", [0x3A1C71, 0xD76D9A, 0xFFD9B8, 0x6B2F8F, 0x1C0E3D]),
        ("forest", [0x0E5E6F, 0x6FD6B8, 0xF2FFE3, 0x12807F, 0x062B3A]),
        ("lilac", [0x8E7BF0, 0xFFD6EC, 0xFFFFFF, 0x8B6BD9, 0x372A80]),
    ]

    let motif: Motif
    let seed: UInt64
    private let paletteIndex: Int

    /// `placeholder`, or `placeholder:KEY` for the picture that goes with a key wherever it is used. Words of the
    /// key may name the palette and the motif.
    package static func isArt(_ text: String) -> Bool { text == name || text.hasPrefix(name + ":") }

    /// - Parameter place: How many pictures come before it in the same element.
    init(_ text: String, for identity: ElementIdentity, place: Int) {
        let key: Substring = text.dropFirst(Self.name.count + 1)
        let base: UInt64 = StableHash.of(key.isEmpty ? identity.item.name ?? identity.section ?? "" : String(key)) >> 8
        let step: UInt64 = key.isEmpty ? UInt64(identity.item.ordinal.magnitude % 1_000_003) + 3 * UInt64(place) : 0
        let words: [String] = key.split(separator: " ").map(String.init)
        paletteIndex =
            Self.palettes.firstIndex { words.contains($0.name) } ?? Int((base + step) % UInt64(Self.palettes.count))
        motif =
            Motif.allCases.first { words.contains($0.rawValue) }
            ?? Motif.allCases[Int((base >> 16 + step) % UInt64(Motif.allCases.count))]
        seed = base &* 31 &+ step
    }

    var palette: Palette {
        let colors: [RGBA] = Self.palettes[paletteIndex].colors.map(RGBA.init(hex:))
        return Palette(sky: colors[0], horizon: colors[1], light: colors[2], middle: colors[3], deep: colors[4])
    }

    func command(in box: CGRect) -> Command {
        var canvas = ArtCanvas(box: box, palette: palette, dice: StableHash(seed: seed))
        return .group(canvas.paint(motif), clip: Path(rectangle: box), opacity: 1)
    }
}
