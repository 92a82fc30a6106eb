# Every command, flag and choice of release 0.1.0, each with the exit code that it gave.
# .ci/checks/release runs these in a copy of Stored/.
s=Fixtures/blocks.yaml
one="--device 120x200@2 --orientation portrait --appearance dark --direction rtl --text-size ax1"
many="--device iphone-se,ipad-air --orientation portrait,landscape --appearance light,dark --direction ltr,rtl"
sizes=xSmall,small,medium,large,xLarge,xxLarge,xxxLarge,ax1,ax2,ax3,ax4,ax5
devices=iphone-se,iphone-13-mini,iphone-13,iphone-14,iphone-15,iphone-15-pro,iphone-16,iphone-15-plus,iphone-15-pro-max
devices+=,iphone-16-plus,iphone-16-pro,iphone-17,iphone-17-pro,iphone-16-pro-max,iphone-17-pro-max,iphone-air,ipad-mini
devices+=,ipad-10,ipad-air,ipad-pro-11-2022,ipad-pro-11,ipad-pro-12-9,ipad-pro-13,apple-tv

for word in --version -V version --help -h help "help render" "render -h" schema doctor; do expect 0 $word; done
for shell in bash zsh fish; do expect 0 completions $shell; done
expect 0 devices --orientation landscape

expect 0 render $s -o a.png --scale 2 --wireframe --annotate --bezel -j 2 --allow-large -q
expect 0 render $s --output b.png --full --jobs=1 --quiet
expect 0 render $s -o sheet.svg --sheet --text-size $sizes
expect 0 render $s -o many.pdf $many
expect 0 render $s -o 'devices/{scene}-{device}-{orientation}-{appearance}-{direction}-{textSize}.svg' --device $devices
expect 0 render $s -o 'offsets/{index}-{offset}.png' --offset top,10,0:bottom:100,pages,item:1.2,bottom
expect 0 render $s -o rows/ --section-offset row=10 --section-offset row=page:1 --section-offset row=end
for format in png pdf svg; do expect 0 render $s -o - --format $format; done
watches render $s -o watched.png --watch

expect 0 frames $s --offset 60 --section-offset row=10 --all --format text $one --scale 3 -q
expect 0 frames $s --format json --quiet

expect 0 animate $s -o a.gif --animation down --fps 2 --trace trace.json --scroll-indicator --touches $one -q
expect 0 animate $s --output strip.png --tour --fps 2 --samples 3 --scale 1 --wireframe --bezel --jobs 2 --allow-large
expect 0 animate $s -o frame.png --frame 1 -j 1 --quiet
for format in gif apng mp4 webm filmstrip; do expect 0 animate $s -o - --format $format; done
expect 0 animate $s -o frames/ --format frames

expect 1 test --record never --snapshots new --foreign fail --github -j 1 -q
expect 1 test --record missing --snapshots new --jobs 2 --allow-large --quiet
expect 0 test Fixtures --record failed --snapshots new --foreign skip --shard 1/2 --report one
expect 0 test Fixtures --record all --snapshots new --shard 2/2 --report two
expect 0 test --snapshots new --filter 'small_*' --filter top
expect 0 report one two --report merged --github -q
expect 0 report one two -o merged --quiet
expect 0 report one two --output merged
expect 0 accept --report merged --snapshots new -q
expect 0 accept --quiet
expect 0 prune Fixtures --delete --snapshots new -q
expect 0 prune --quiet

expect 1 diff a.png b.png -o difference.png --levels 1 --pixels 1 --delta-e 1 --antialiasing -q
expect 0 diff a.png a.png --output difference.png --quiet

expect 0 lint $s $many --text-size large,ax3 --format text -q
expect 1 lint mistake.yaml --widths 100:101 --format github -o findings.png
expect 1 lint mistake.yaml --format json --output findings.pdf --quiet

expect 0 init -q
expect 0 init other.yaml --quiet
layout=$released/SampleApp/Subclasses/WaterfallLayout.swift
expect 0 init --uikit "$layout" --layout 'WaterfallLayout()' --items 6,30 -o One --library "$root"
expect 0 init --uikit "$layout" --output Two --library "$root"
