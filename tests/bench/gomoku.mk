bench-gomoku: need-gomoku

.PHONY: need-gomoku
need-gomoku:
	@sh scripts/need.sh bsdgames
